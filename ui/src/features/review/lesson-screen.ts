// A player's costliest moments, one by one: each asks for a better move, and answers every try.

import type { App, Screen } from "../../app/app";
import { playFrom } from "../../app/dealing";
import { describeRules } from "../../app/rule-sets";
import { outlook, resultTitle } from "../../app/standing";
import type { Marks } from "../../board/board";
import type { Attempt } from "../../generated/Attempt";
import type { Mistake } from "../../generated/Mistake";
import type { Replay } from "../../generated/Replay";
import { t } from "../../locales";
import { playReplay } from "../../stage/replay";
import { ReplayCursor } from "../../stage/replay-cursor";
import type { Tool } from "../../stage/toolbar";
import { aftermathMarks, playAftermath } from "./aftermath";
import { keepReview } from "./kept-review";
import { LessonCard } from "./lesson-card";
import { question, type Remark, response } from "./lesson-words";
import type { ReviewedGame } from "./reviewed-game";

export class LessonScreen implements Screen {
  readonly name = "lesson";
  private readonly card = new LessonCard();
  /** On the board that is drawn: one of the game's, or of a try's. */
  private readonly cursor: ReplayCursor;
  private phase: Remark["kind"] | "playing" = "question";

  constructor(
    private readonly app: App,
    private readonly game: ReviewedGame,
    private moment: Mistake,
  ) {
    this.cursor = new ReplayCursor(game.replay, moment.ply);
  }

  enter(): void {
    this.app.stage.onChoose = ({ pit }) => pit !== null && this.play(pit, false);
    this.app.stage.showPanel(this.card.element);
    this.ask(this.moment);
  }

  private ask(moment: Mistake): void {
    const { voice } = this.app.stage;
    const { seats, review } = this.game;
    this.app.stage.takeOver();
    this.moment = moment;
    const remark = this.setUp("question", true);
    const verdict = review.verdicts[moment.ply];
    const stakes = verdict ? outlook(seats, verdict, "bottom", this.cursor.board.decidedFor) : "";
    voice.caption(stakes);
    for (const words of [remark.text.spoken, stakes, remark.title]) voice.announce(words);
  }

  /** Goes back to the moment's board, and its question. */
  private setUp(phase: "question" | "playing", gliding: boolean): Remark {
    const { game, moment } = this;
    const remark = question(game.seats, moment, moment.ply === game.review.turningPoint);
    this.show(
      game.replay,
      moment.ply,
      [[{ side: moment.side, pit: moment.played }, "mistake"]],
      gliding,
    );
    this.card.show(remark);
    this.setPhase(phase);
    return remark;
  }

  private async play(pit: number, shown: boolean): Promise<void> {
    const { stage } = this.app;
    const { game, moment } = this;
    const signal = stage.takeOver();
    this.setUp("playing", false);

    // The stones move while the coach thinks.
    const [attempt] = await Promise.all([this.judge(pit, signal), this.sowFirst(pit, signal)]);
    if (signal.aborted) return;
    if (!attempt) return this.ask(moment);
    const remark = response(game.seats, moment, attempt, shown);
    const isBest = attempt.grade === "best";
    if (isBest && !game.answers.has(moment.ply))
      game.answers.set(moment.ply, shown ? "shown" : "found");
    this.card.show(remark);
    if (remark.kind === "right") stage.feedback.give("win");

    const { study } = attempt;
    const draw = (ply: number, gliding: boolean): void => this.show(study, ply, [], gliding);
    const { speed } = this.app.client.view.preferences;
    if (study.events.length > 1) this.show(study, 1);
    if (!(await playAftermath(stage, attempt, speed, signal, draw))) return;
    const tried: Marks = [[{ side: moment.side, pit }, isBest ? "hint" : "mistake"]];
    this.show(study, study.events.length, aftermathMarks(attempt) ?? tried);
    this.setPhase(remark.kind, new ReplayCursor(study, attempt.firstSowings));
    const { ending, decidedFor } = this.cursor.board;
    stage.voice.announce(remark.title);
    stage.voice.announce(remark.text.spoken);
    stage.voice.say(
      ending
        ? resultTitle(game.seats, ending)
        : outlook(game.seats, attempt.verdict, moment.side, decidedFor),
    );
  }

  private async judge(pit: number, signal: AbortSignal): Promise<Attempt | undefined> {
    const args = { line: this.game.replay.line, ply: this.moment.ply, pit };
    let attempt: Attempt | null | undefined = null;
    while (attempt === null && !signal.aborted)
      attempt = await this.app.client.ask("try_move", args);
    return attempt ?? undefined;
  }

  private async sowFirst(pit: number, signal: AbortSignal): Promise<void> {
    const { client, stage } = this.app;
    const { line, board } = this.cursor;
    const moves = String(pit);
    const study = await client.ask("study", { line: { ...line, position: board.position, moves } });
    // Not as tapped, so that a chain of extra turns is timed and told as one turn.
    if (study) await playReplay(stage, study, signal, { draw: () => this.show(study, 1) });
  }

  /** Only the moment's own board can be sown. */
  private show(replay: Replay, ply: number, marks: Marks = [], gliding = false): void {
    const { cursor, game } = this;
    cursor.replay = replay;
    cursor.goTo(ply);
    const changes = replay === game.replay ? { last: null } : { turn: null, moves: [] };
    const board = { ...cursor.board, ...changes };
    this.app.stage.draw({ board, ...game.players, marks }, t("toMove"), gliding);
  }

  /** Play can go on from `afterTurn`, however far the board has been played out. */
  private setPhase(phase: LessonScreen["phase"], afterTurn = this.cursor): void {
    const { app, game, moment } = this;
    const moments = game.moments(moment.side);
    const index = moments.indexOf(moment);
    this.phase = phase;
    keepReview(game, { ply: moment.ply, isLesson: true });
    app.stage.setWaiting(phase === "playing");
    app.stage.header.show({
      title: t("momentTitle", { move: moment.ply + 1 }),
      detail: t("momentOf", { number: index + 1, moments: moments.length }),
      aside: describeRules(game.replay.line.rules),
      open: () => app.close(),
    });
    app.stage.toolbar.show(this.tools(moments[index + 1], afterTurn));
  }

  private tools(next: Mistake | undefined, afterTurn: ReplayCursor): Tool[] {
    const { app, game, moment, phase } = this;
    const isAnswered = phase === "right" || phase === "shown";
    const why: Tool = {
      action: "why",
      icon: "flag",
      label: t("whyNot"),
      run: () => this.play(moment.played, false),
    };
    const retry: Tool = {
      action: "retry",
      icon: "undo",
      label: t("retryMoment"),
      key: "u",
      primary: phase === "wrong",
      run: () => this.ask(moment),
    };
    const showMe: Tool = {
      action: "show-me",
      icon: "hint",
      label: t("showMe"),
      key: "h",
      run: () => this.play(moment.better, true),
    };
    const playOn: Tool = {
      action: "play-on",
      icon: "play",
      label: t("playOn"),
      enabled: afterTurn.board.turn !== null,
      run: () => playFrom(app, afterTurn.line, game.level, moment.side),
    };
    return [
      { action: "close", icon: "close", label: t("close"), run: () => app.close() },
      phase === "question" ? why : retry,
      isAnswered ? playOn : showMe,
      {
        action: "next",
        icon: "next",
        label: t(game.answers.has(moment.ply) ? (next ? "nextOne" : "done") : "skipMoment"),
        key: ".",
        primary: isAnswered,
        run: () => (next ? this.ask(next) : app.close()),
      },
    ];
  }
}
