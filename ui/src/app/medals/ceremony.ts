// New medals arrive one by one: each shines large over the result, then flies to its place on it.

import type { Medal } from "../../generated/Medal";
import { html } from "../../kit/dom";
import { t } from "../../locales";
import { medalArt } from "./art";

/** The win and its flourish come first. */
const LEAD_MS = 1600;
const SHOW_MS = 1400;

/** Resolves once the last is in place, or the card has gone. `onArrival` is for its sound. */
export async function presentMedals(
  card: HTMLElement,
  medals: readonly Medal[],
  onArrival: () => void,
): Promise<void> {
  const flights = medals.map(async (medal, index) => {
    const slot = card.querySelector(`.medals [data-medal="${medal}"]`);
    if (!slot) return;
    const delay = LEAD_MS + index * SHOW_MS;
    const timing = { delay, duration: SHOW_MS };
    const [veil, art, rays, name] = [
      html("div", { class: "veil" }),
      html("div", { class: "art" }, medalArt(medal, true)),
      html("div", { class: "rays" }),
      html("p", {}, t(`medal-${medal}`)),
    ];
    const stage = html("div", { class: "ceremony", "aria-hidden": true }, veil, rays, art, name);
    veil.style.height = `${card.offsetHeight}px`;
    card.parentElement?.append(stage);
    const [from, to] = [art.getBoundingClientRect(), slot.getBoundingClientRect()];
    const [x, y] = [
      to.x + to.width / 2 - from.x - from.width / 2,
      to.y + to.height / 2 - from.y - from.height / 2,
    ];
    const inPlace = "translate(0,0) scale(1) rotate(0)";
    const home = `translate(${x}px,${y}px) scale(${to.height / from.height}) rotate(0)`;
    const hollow = medalArt(medal, false);
    slot.replaceWith(hollow);
    rays.animate(
      {
        opacity: [0, 1, 1, 0, 0],
        transform: [
          "scale(.3) rotate(0)",
          "scale(1) rotate(10deg)",
          "scale(1) rotate(40deg)",
          "scale(1.1) rotate(48deg)",
          "scale(1.1) rotate(48deg)",
        ],
        offset: [0, 0.16, 0.7, 0.84, 1],
      },
      timing,
    );
    const fading = { opacity: [0, 1, 1, 0, 0], offset: [0, 0.12, 0.7, 0.8, 1] };
    name.animate(fading, timing);
    // It has a size only while it shows, so that it keeps taps from the buttons that it hides.
    veil.animate({ ...fading, transform: fading.offset.map(() => "scale(1)") }, timing);
    veil.addEventListener("click", () => {
      for (const animation of card.parentElement?.getAnimations({ subtree: true }) ?? [])
        animation.finish();
    });
    const flight = art.animate(
      [
        { opacity: 0, transform: "translate(0,-40%) scale(.3) rotate(-24deg)", easing: "ease-out" },
        {
          opacity: 1,
          transform: "translate(0,0) scale(1.12) rotate(7deg)",
          offset: 0.14,
          easing: "ease-in-out",
        },
        { opacity: 1, transform: inPlace, offset: 0.28 },
        { opacity: 1, transform: inPlace, offset: 0.72, easing: "ease-in-out" },
        { opacity: 1, transform: home },
      ],
      timing,
    );
    setTimeout(() => stage.isConnected && onArrival(), delay);
    await flight.finished;
    hollow.replaceWith(slot);
    stage.remove();
  });
  await Promise.all(flights);
}
