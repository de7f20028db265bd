// A few lessons on the real board, led by a pointing hand. They lead to a game with Beginner.

import type { App } from "../../app/app";
import { deal } from "../../app/dealing";
import { face } from "../../app/faces/face";
import { againstComputer } from "../../app/players";
import type { Family } from "../../app/rule-sets";
import { noteOffered } from "../../app/tutorial-offer";
import type { Marks } from "../../board/board";
import { storeOf } from "../../board/places";
import type { BoardView } from "../../generated/BoardView";
import { RULE_SETS } from "../../generated/constants";
import type { MoveEvent } from "../../generated/MoveEvent";
import { t } from "../../locales";
import { LESSONS, type Lesson } from "./lessons";

export function openTutorial(app: App, family: Family): void {
  void noteOffered(app.client, family);
  app.backToGame();
  app.open({ name: "tutorial", enter: (signal) => new Tutorial(app, family, signal).teach(0) });
}

class Tutorial {
  private index = 0;
  private storeBefore = 0;

  constructor(
    private readonly app: App,
    private readonly family: Family,
    private readonly signal: AbortSignal,
  ) {}

  async teach(index: number): Promise<void> {
    const lesson = LESSONS[this.family][index];
    if (!lesson) return this.startPlaying();
    this.index = index;
    this.app.stage.header.show({
      title: t(lesson.title),
      detail: t("lessonOf", { lesson: index + 1, lessons: LESSONS[this.family].length }),
      open: () => this.app.go("help", RULE_SETS[this.family]),
    });
    this.showTools(false);
    const start = await this.lastMove(lesson, "");
    if (!start) return;
    this.storeBefore = start.board.bottom.store;
    const moves = start.board.moves.filter(({ from }) => from.pit === lesson.pit);
    this.invite(lesson, "", { ...start.board, moves }, t(lesson.before));
  }

  /** Against the opponent who sat through the lessons, unless the player keeps a game under way. */
  private async startPlaying(): Promise<void> {
    await deal(this.app.client, { mode: this.family, level: "beginner", first: "bottom" });
    if (!this.signal.aborted) this.app.backToGame();
  }

  /** The hand points at the last pit that `board` allows, though any of them will do. */
  private invite(lesson: Lesson, sown: string, board: BoardView, sentence: string): void {
    const marks: Marks = board.moves.slice(-1).map(({ from }) => [from, "point"]);
    this.app.stage.onChoose = ({ pit }) => this.sow(lesson, `${sown}${pit}`);
    this.show(board, marks, sentence);
  }

  private async sow(lesson: Lesson, moves: string): Promise<void> {
    const move = await this.lastMove(lesson, moves);
    if (!move) return;
    await this.app.stage.animate(move.events, false);
    if (this.signal.aborted) return;
    const { board } = move;
    if (board.turn === "bottom") return this.invite(lesson, moves, board, t("lessonGoAgain"));
    const hasStored = board.bottom.store > this.storeBefore;
    const marks: Marks = hasStored ? [[storeOf("bottom"), "chosen"]] : [];
    this.show({ ...board, moves: [] }, marks, t(lesson.after));
    if (board.turn === null) this.app.stage.celebrate("bottom");
    this.showTools(true);
  }

  private async lastMove(
    { position }: Lesson,
    moves: string,
  ): Promise<{ board: BoardView; events: MoveEvent[] } | undefined> {
    this.app.stage.setWaiting(true);
    const study = await this.app.client.ask("study", {
      line: { position, moves, rules: RULE_SETS[this.family] },
    });
    const board = study?.boards[moves.length];
    if (!board || this.signal.aborted) return undefined;
    return { board, events: study.events[moves.length - 1] ?? [] };
  }

  private show(board: BoardView, marks: Marks, sentence: string): void {
    const { stage } = this.app;
    const status = board.moves.length > 0 ? t("yourTurn") : "";
    stage.draw(
      { board, seats: againstComputer(), faces: { top: face("beginner") }, marks },
      status,
      true,
    );
    stage.voice.say(sentence);
    stage.setWaiting(false);
  }

  private showTools(isDone: boolean): void {
    const { app, index } = this;
    app.stage.toolbar.show([
      { action: "close", icon: "close", label: t("leaveTutorial"), run: () => app.close() },
      {
        action: "next",
        icon: "next",
        label: t(index + 1 === LESSONS[this.family].length ? "startPlaying" : "next"),
        enabled: isDone,
        primary: isDone,
        run: () => this.teach(index + 1),
      },
    ]);
  }
}
