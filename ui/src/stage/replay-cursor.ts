// A place in a line of moves, for the screens that step through one.

import type { BoardView } from "../generated/BoardView";
import type { LineText } from "../generated/LineText";
import type { Replay } from "../generated/Replay";
import { t } from "../locales";
import { playReplay } from "./replay";
import type { Stage } from "./stage";
import type { Tool } from "./toolbar";

export class ReplayCursor {
  hasMoved = false;

  constructor(
    public replay: Replay,
    public ply: number,
  ) {}

  get length(): number {
    return this.replay.events.length;
  }

  get board(): BoardView {
    const board = this.replay.boards[this.ply];
    if (!board) throw new Error(`The line has no move ${this.ply}`);
    return board;
  }

  /** The line up to here. */
  get line(): LineText {
    return { ...this.replay.line, moves: this.replay.line.moves.slice(0, this.ply) };
  }

  goTo(ply: number): void {
    this.ply = Math.max(0, Math.min(ply, this.length));
    this.hasMoved = true;
  }

  /** A game runs rightward in every language, as its graph does, so a step back is on the left. */
  tools(back: () => unknown, forward: () => unknown): Tool[] {
    const steps: Tool[] = [
      {
        action: "previous",
        icon: "stepBack",
        label: t("previous"),
        key: ",",
        repeats: true,
        enabled: this.ply > 0,
        run: back,
      },
      {
        action: "next",
        icon: "stepOn",
        label: t("next"),
        key: ".",
        repeats: true,
        enabled: this.ply < this.length,
        run: forward,
      },
    ];
    return document.dir === "rtl" ? steps.reverse() : steps;
  }

  /** Plays the next move on the stage. False if the player went elsewhere meanwhile. */
  advance(stage: Stage): Promise<boolean> {
    const from = this.ply;
    this.goTo(from + 1);
    return playReplay(stage, this.replay, stage.takeOver(), { from, to: this.ply, tapped: true });
  }
}
