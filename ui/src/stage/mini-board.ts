// A small board that is only looked at. A page can have any number.

import { Board, type Marks } from "../board/board";
import { Choreography } from "../board/choreography";
import { pace } from "../board/pace";
import { unnamedSeats } from "../board/players";
import { type Beat, Timeline } from "../board/timeline";
import type { BoardView } from "../generated/BoardView";
import type { MoveEvent } from "../generated/MoveEvent";
import { html, setAttributes } from "../kit/dom";
import { currentLook, reducedMotion } from "./look";
import { wholeBoard } from "./narration";

const MARK_MS = 900;
const REST_MS = 1600;

/** It then rests until it is tapped or scrolled back to, since an idle page must draw nothing. */
const ROUNDS = 3;

const SILENT = { onStart: (): void => {}, onImpact: (): void => {} };

export class MiniBoard {
  readonly element = html("div", { class: "mini-board", role: "img" });
  private readonly board = new Board(this.element, true);
  private readonly timeline = new Timeline();

  /** Without a `label`, a screen reader is told the counts. */
  constructor(private readonly label?: string) {
    this.board.setLook(currentLook());
  }

  show(view: BoardView, marks: Marks = []): void {
    this.timeline.finish();
    this.draw(view, marks);
    setAttributes(this.element, { "aria-label": this.label ?? wholeBoard(unnamedSeats(), view) });
  }

  /** Plays one move from the board that is shown. */
  play(events: readonly MoveEvent[]): Promise<void> {
    return this.timeline.play(this.beats(events), 1);
  }

  /** Plays a move a few times when it comes into sight; under reduced motion, once when tapped. */
  loop(
    before: BoardView,
    events: readonly MoveEvent[],
    after: BoardView,
    signal: AbortSignal,
  ): void {
    const [lift] = events;
    const marks: Marks = lift?.kind === "lift" ? [[lift.from, "chosen"]] : [];
    const showing = (view: BoardView, shown: Marks, ms: number): Beat => ({
      ms,
      begin: () => {
        this.draw(view, shown);
        return {};
      },
    });
    const start = (rounds: number): void => {
      const round = (): Beat[] => [
        ...this.beats(events),
        showing(after, [], REST_MS),
        showing(before, marks, 0),
      ];
      void this.timeline.play(Array.from({ length: rounds }, round).flat(), 1);
    };
    const sight = new IntersectionObserver(
      (changes) => {
        if (changes.pop()?.isIntersecting && !reducedMotion.matches) start(ROUNDS);
        else this.timeline.finish();
      },
      { threshold: 0.8 },
    );
    this.show(before, marks);
    sight.observe(this.element);
    this.element.addEventListener("click", () => start(1), { signal });
    signal.addEventListener("abort", () => {
      sight.disconnect();
      this.timeline.finish();
    });
  }

  private draw(view: BoardView, marks: Marks): void {
    const board = { ...view, moves: [], last: null };
    for (const arrival of this.board.draw({ board, seats: unnamedSeats(), marks })) arrival.land();
  }

  private beats(events: readonly MoveEvent[]): Beat[] {
    return new Choreography(this.board, SILENT, reducedMotion.matches).beats(pace(events, MARK_MS));
  }
}
