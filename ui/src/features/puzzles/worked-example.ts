// A theme's example, played on a small board with a caption for each sowing.

import { againstComputer } from "../../app/players";
import { Latest, pause } from "../../async";
import type { Marks } from "../../board/board";
import type { BoardView } from "../../generated/BoardView";
import type { MoveEvent } from "../../generated/MoveEvent";
import type { ThemeView } from "../../generated/ThemeView";
import { buttonRow, note, textButton } from "../../kit/controls";
import { type Child, html, setText } from "../../kit/dom";
import { sentences, t } from "../../locales";
import { reducedMotion } from "../../stage/look";
import { MiniBoard } from "../../stage/mini-board";
import { moveSentence, turnCaption, wholeBoard } from "../../stage/narration";
import { playReplay } from "../../stage/replay";
import { outcome } from "./words";

const READ_MS = 1400;

export function workedExample(view: ThemeView, closed: AbortSignal): Child {
  const { theme, example } = view;
  if (!example || theme === "emptying") return null;
  const { boards, events } = example;
  const seats = againstComputer();
  const [start] = boards;
  const end = boards[events.length];
  if (!start || !end) return null;

  // A screen reader gets the whole example at once, in place of the moving captions.
  const told = events.map((sowing) => moveSentence(seats, sowing));
  const mini = new MiniBoard(sentences(wholeBoard(seats, start), ...told, outcome(end)));
  const caption = html("p", { class: "example-caption", "aria-hidden": true });
  const threats: Marks = view.threatened.map((place) => [place, "threat"]);
  const playings = new Latest();
  closed.addEventListener("abort", () => playings.next());

  const rewind = (): void => {
    mini.show(start, threats);
    setText(caption, t("exampleStart"));
  };
  const sows = (ply: number): string => t("exampleSows", seats[boards[ply]?.turn ?? "bottom"]);
  const draw = (after: BoardView, ply: number): void => {
    mini.show(after);
    const sowing = events.slice(ply - 1, ply);
    setText(caption, sentences(turnCaption(seats, sowing), outcome(after)) || sows(ply - 1));
  };
  const play = (): unknown => {
    const signal = playings.next();
    const animate = async (sowing: MoveEvent[], _: boolean, ply: number): Promise<void> => {
      if (!(await pause(READ_MS, signal))) return;
      setText(caption, sows(ply));
      await mini.play(sowing);
    };
    rewind();
    return playReplay({ animate }, example, signal, { draw });
  };

  if (reducedMotion.matches) rewind();
  else play();
  return html(
    "div",
    { class: "example" },
    note(t(`puzzleExample-${theme}`)),
    mini.element,
    caption,
    buttonRow(textButton("play-example", t("playExample"), play)),
  );
}
