// The sign that shows, without words, what is happening: a disc on one place, and trails to it.

import type { MoveEvent } from "../generated/MoveEvent";
import type { Place } from "../generated/Place";
import { fill, html, setAttributes, svg } from "../kit/dom";
import { signed } from "../locales/format";
import { arrowhead, type Geometry, type Point, position } from "./geometry";
import { pictogram } from "./pictograms";
import { pointBetween } from "./stones";

export type SignEvent = Exclude<MoveEvent, { kind: "lift" | "drop" | "end" }>;

/** From a pit to the rim of the disc, with an arrowhead. */
function trail(from: Point, to: Point, discRadius: number): string {
  const share = 1 - (discRadius * 1.25) / Math.hypot(to.x - from.x, to.y - from.y);
  const tip = pointBetween(from, to, share);
  return `M${from.x} ${from.y}L${tip.x} ${tip.y}${arrowhead(from, tip, discRadius * 0.4)}`;
}

function takings(stones: number): HTMLElement {
  return html("span", { class: "takings", dir: "ltr", "aria-hidden": true }, signed(stones));
}

export class Sign {
  readonly trails = svg("svg", { class: "trails", "aria-hidden": true });
  readonly disc = html("div", { class: "sign" });

  /** A capture's trail runs through both its pits; a sweep has one from each. */
  show(event: SignEvent, geometry: Geometry, on: Place, from: readonly Place[]): void {
    const [{ kind }, { bowl }] = [event, geometry.site(on)];
    const size = Math.min(geometry.stone * 2.7, Math.min(bowl.width, bowl.height) * 1.1);
    const pits = from.map((pit) => geometry.site(pit).bowl);
    const starts = kind === "capture" ? pits.slice(-1) : pits;
    const link = kind === "capture" ? `M${pits.map(({ x, y }) => `${x} ${y}`).join("L")}` : "";
    const d = link + starts.map((pit) => trail(pit, bowl, size / 2)).join("");
    fill(this.trails, d && svg("path", { d }));
    const isRepeat = event.kind === "stop" && event.reason === "repeat";
    fill(
      this.disc,
      event.kind === "capture" ? takings(event.stones) : pictogram(isRepeat ? "repeat" : kind),
    );
    this.disc.style.setProperty("--sign", `${size}px`);
    position(this.disc, { ...bowl, width: size, height: size });
    setAttributes(this.disc, { "data-sign": kind, "data-side": on.side });
    this.setShown(true);
  }

  /** The disc stays, while the stones that it tells of are on their way. */
  hideTrails(): void {
    this.trails.classList.remove("shown");
  }

  hide(): void {
    this.setShown(false);
  }

  /** Its place means nothing on a board of another size. */
  reset(): void {
    this.hide();
    position(this.disc, { x: 0, y: 0 });
  }

  private setShown(shown: boolean): void {
    for (const { classList } of [this.trails, this.disc]) classList.toggle("shown", shown);
  }
}
