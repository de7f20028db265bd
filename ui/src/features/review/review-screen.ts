// A finished game, move by move. Its summary and its lessons open over it.

import type { App, Screen } from "../../app/app";
import { playFrom } from "../../app/dealing";
import { describeRules } from "../../app/rule-sets";
import { resultTitle } from "../../app/standing";
import type { Seats } from "../../board/players";
import { unnamedSeats } from "../../board/players";
import type { Level } from "../../generated/Level";
import type { LineText } from "../../generated/LineText";
import type { Mistake } from "../../generated/Mistake";
import type { Replay } from "../../generated/Replay";
import type { Side } from "../../generated/Side";
import { t } from "../../locales";
import { ReplayCursor } from "../../stage/replay-cursor";
import { writeTabNote } from "../../tab-notes";
import { keepReview, keptReview } from "./kept-review";
import { LessonScreen } from "./lesson-screen";
import { ReviewedGame } from "./reviewed-game";
import { Scrubber } from "./scrubber";
import { moveOf, reviewedMove } from "./sentences";
import { SummarySheet } from "./summary-sheet";

/** What the player is shown first. A lesson must wait until the review is complete. */
type Opening = "summary" | "lesson" | "board";

export async function openReview(
  app: App,
  line: LineText,
  level: Level | null,
  seats: Seats,
  seek?: Side,
): Promise<void> {
  const replay = await app.client.ask("study", { line });
  if (!replay) return;
  const game = new ReviewedGame(replay, level, seats);
  if (seek) game.learner = seek;
  app.open(new ReviewScreen(app, game, seek ? "lesson" : "summary"));
}

export function openSharedGame(app: App, replay: Replay): void {
  app.open(new ReviewScreen(app, new ReviewedGame(replay, null, unnamedSeats(), true), "board"));
}

/** Opens the review or the lesson that this tab was showing before it was reloaded. */
export async function resumeReview(app: App): Promise<void> {
  const kept = await keptReview(app.client);
  if (!kept) return;
  const { game, ply, isLesson } = kept;
  const screen = new ReviewScreen(app, game, "board", ply);
  const moment = game.moments().find((it) => isLesson && it.ply === ply);
  app.open(screen);
  if (moment) screen.learn(moment);
}

class ReviewScreen implements Screen {
  readonly name = "review";
  private readonly cursor: ReplayCursor;
  private readonly scrubber: Scrubber;
  private summary: SummarySheet | undefined;
  private animating = false;

  constructor(
    private readonly app: App,
    private readonly game: ReviewedGame,
    private opening: Opening,
    ply = opening === "lesson" ? game.replay.events.length : 0,
  ) {
    this.cursor = new ReplayCursor(game.replay, ply);
    this.scrubber = new Scrubber(game, (ply, gliding) => this.goTo(ply, gliding));
  }

  enter(signal: AbortSignal): void {
    const { stage } = this.app;
    stage.onChoose = ({ pit }) => pit !== null && this.explore(pit);
    stage.showPanel(this.scrubber.element);
    this.scrubber.showReview();
    if (this.opening === "summary") this.openSummary();
    else stage.voice.announce(this.draw(true));
    void this.fillIn(signal);
  }

  onClose(): void {
    writeTabNote("review", null);
  }

  private async fillIn(signal: AbortSignal): Promise<void> {
    const { game, cursor } = this;
    while (!game.review.complete) {
      const review = await this.app.client.ask("review", { line: game.replay.line });
      if (!review || signal.aborted) return;
      const reachedHere = !game.review.verdicts[cursor.ply] && review.verdicts[cursor.ply];
      game.review = review;
      this.scrubber.showReview();
      this.summary?.showReview();
      if (reachedHere && !this.animating) this.draw(false);
    }
    if (this.opening !== "lesson") return;
    const moment = game.firstUnanswered();
    if (moment) this.learn(moment);
    else this.openSummary();
  }

  private openSummary(): void {
    if (this.opening === "lesson") this.cursor.goTo(0);
    this.opening = "board";
    this.summary = new SummarySheet(this.app, this.game, {
      learn: (moment) => this.learn(moment),
      goTo: (ply) => this.goTo(ply, true),
      analyse: () => this.app.go("analysis", this.game.replay),
    });
    this.draw(true);
    void this.summary.sheet.closed.then(() => {
      this.summary = undefined;
      if (this.app.isShowing(this)) this.app.stage.voice.announce(this.draw(false));
    });
  }

  learn(moment: Mistake): void {
    this.opening = "summary";
    this.cursor.goTo(0);
    this.app.open(new LessonScreen(this.app, this.game, moment));
  }

  private goTo(ply: number, gliding: boolean): void {
    this.opening = "board";
    this.app.stage.takeOver();
    this.cursor.goTo(ply);
    const spoken = this.draw(gliding);
    if (!this.summary) this.app.stage.voice.announce(spoken);
  }

  private async playNext(): Promise<void> {
    // A second press goes on from where the first one ends.
    this.draw(false);
    if (this.cursor.ply === this.cursor.length) return;
    this.animating = true;
    if (await this.cursor.advance(this.app.stage)) this.goTo(this.cursor.ply, false);
  }

  /** Shows the position with the move that is about to be made; returns what to announce of it. */
  private draw(gliding: boolean): string {
    const { stage } = this.app;
    const { seats, review, players } = this.game;
    const { board, ply, replay } = this.cursor;
    const played = replay.boards[ply + 1]?.last;
    const ending = t(this.opening === "lesson" ? "reviewSeeking" : "reviewEnding", {
      result: board.ending ? resultTitle(seats, board.ending) : "",
    });
    const { shown, spoken, marks } = played
      ? reviewedMove(seats, review, ply, played, board.decidedFor)
      : { shown: ending, spoken: ending, marks: [] };
    this.animating = false;
    // Behind the summary, a marked pit could give a lesson's answer away.
    const scene = { board: { ...board, last: null }, ...players, marks: this.summary ? [] : marks };
    stage.draw(scene, t("toMove"), gliding);
    stage.voice.caption(this.summary ? "" : shown);
    this.scrubber.point(ply);
    keepReview(this.game, { ply, isLesson: false });
    this.showControls();
    return spoken;
  }

  private showControls(): void {
    const { app, cursor } = this;
    const { isShared } = this.game;
    const summary = (): void => this.openSummary();
    app.stage.header.show({
      title: t(isShared ? "sharedGame" : "review"),
      detail: moveOf(cursor.ply, cursor.length),
      aside: describeRules(cursor.line.rules),
      open: summary,
    });
    const steps = cursor.tools(
      () => this.goTo(cursor.ply - 1, true),
      () => this.playNext(),
    );
    const isUnwatched = isShared && !cursor.hasMoved;
    app.stage.toolbar.show([
      { action: "close", icon: "close", label: t("close"), run: () => app.close() },
      ...steps.map((tool) => ({ ...tool, primary: isUnwatched && tool.action === "next" })),
      {
        action: "summary",
        icon: "graph",
        label: t(isShared ? "review" : "reviewSummary"),
        key: "m",
        run: summary,
      },
      {
        action: "play-on",
        icon: "play",
        label: t("playOn"),
        enabled: cursor.board.turn !== null,
        run: () => playFrom(app, cursor.line, this.game.level, this.game.learner),
        refuse: () => app.stage.voice.say(t("stepBackFirst")),
      },
    ]);
  }

  /** Goes on from here on the analysis board, after `pit`. */
  private async explore(pit: number): Promise<void> {
    const { line } = this.cursor;
    const replay = await this.app.client.ask("study", {
      line: { ...line, moves: line.moves + pit },
    });
    if (replay && this.app.isShowing(this)) this.app.go("analysis", replay);
  }
}
