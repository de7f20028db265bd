// The game itself: follows the session's updates, and animates each move before it is drawn.

import type { App, Screen } from "../../app/app";
import { face, type Mood } from "../../app/faces/face";
import { seatsFor } from "../../app/players";
import { familyOf } from "../../app/rule-sets";
import { noteOffered } from "../../app/tutorial-offer";
import { pause } from "../../async";
import type { Marks, Scene } from "../../board/board";
import { otherSide, storeOf } from "../../board/places";
import type { Seats } from "../../board/players";
import type { BoardView } from "../../generated/BoardView";
import type { Hint } from "../../generated/Hint";
import type { MoveEvent } from "../../generated/MoveEvent";
import type { Place } from "../../generated/Place";
import type { Replay } from "../../generated/Replay";
import type { Update } from "../../generated/Update";
import type { View } from "../../generated/View";
import { sheetsClosed } from "../../kit/sheet";
import { t } from "../../locales";
import { playReplay } from "../../stage/replay";
import { withdrawTurn } from "./by-link";
import { comment, commentFacts } from "./commentary";
import { heading } from "./heading";
import { hintMarks, hintWording } from "./hint";
import { moodAfter } from "./mood";
import { celebrate } from "./opponent";
import { Ponder } from "./ponder";
import { resultCard } from "./result";
import { tools } from "./tools";
import { facesOfTwo, winsOfTwo } from "./two-people";

/** Time to take in a board that a link has just brought, before its stones move. */
const ARRIVAL_MS = 500;

/** Time to read what was said of a turn by link, before a notice may take the caption's place. */
const LINK_QUIET_MS = 4000;

/** So that a host which keeps failing is not asked in a tight loop. */
const RETRY_MS = 500;

/** A friend's turn is played once, not again on each return from another screen. */
const watchedTurns = new WeakSet<Replay>();

export function playScreen(app: App): Screen {
  return { name: "play", enter: (signal) => new Play(app, signal).start() };
}

class Play {
  private readonly ponder: Ponder;
  /** The update whose board is drawn, or is being animated toward. */
  private shown: Update | undefined;
  /** Aborts when another board or screen takes its place. */
  private whileShown: AbortSignal;
  private isComputerAsked = false;
  private mood: Mood = "calm";
  private factsTold = "";
  private isDecisionTold = false;
  private animating = false;
  private sending = false;
  private hint: Hint | "pending" | undefined;

  constructor(
    private readonly app: App,
    private readonly signal: AbortSignal,
  ) {
    this.whileShown = signal;
    this.ponder = new Ponder(app.client, signal, () => !this.animating && this.hint !== "pending");
  }

  start(): void {
    this.app.stage.onChoose = (place) => this.sow(place);
    this.app.client.watch((update) => this.present(update), this.signal);
  }

  private get view(): View {
    return this.app.client.view;
  }

  private get seats(): Seats {
    const { game } = this.view;
    return seatsFor(this.isUnseated ? { ...game, opponent: { kind: "here" } } : game);
  }

  /** Nobody is "You" yet. */
  private get isUnseated(): boolean {
    return this.view.byLink.onBoard?.status === "unseated";
  }

  private get faces(): Scene["faces"] {
    const { opponent, yourSide } = this.view.game;
    if (opponent.kind !== "computer") return opponent.kind === "here" ? facesOfTwo(this.view) : {};
    return { [otherSide(yourSide)]: face(opponent.level, this.mood) };
  }

  /** What the side to move is doing. Of a friend elsewhere, that is not known. */
  private get status(): string {
    const { thinking, byLink } = this.view;
    if (byLink.onBoard && byLink.onBoard.status !== "yourTurn") return "";
    return t(thinking ? "thinking" : "yourTurn");
  }

  private get marks(): Marks {
    const { board, result } = this.view;
    const winner = result?.winner ?? board.decidedFor;
    const store: Marks = winner ? [[storeOf(winner), "chosen"]] : [];
    const { hint } = this;
    return typeof hint === "object" && board.turn
      ? [...store, ...hintMarks(hint, board.turn)]
      : store;
  }

  private async present(update: Update): Promise<void> {
    const { stage, client } = this.app;
    const { shown } = this;
    if (
      update.revision === shown?.revision &&
      update.view.board.position === shown.view.board.position
    ) {
      if (!this.animating) this.redraw();
      return;
    }
    this.ponder.stop();
    const signal = stage.takeOver();
    this.whileShown = signal;
    this.app.isQuiet = false;
    const searching = this.hint === "pending" || this.isComputerAsked;
    if (searching && !update.view.thinking) client.host.stop();
    this.shown = update;
    this.hint = undefined;
    this.isComputerAsked = false;

    const isNextMove = update.events.length > 0 && update.revision - 1 === shown?.revision;
    const turn = "arrival" in update && update.arrival.turn;
    let events = isNextMove ? update.events : [];
    this.animating = isNextMove;
    if (turn && !watchedTurns.has(turn)) {
      await this.playFriendsTurn(turn, signal);
      events = turn.events.flat();
    } else if (isNextMove) {
      this.showControls();
      stage.showStatus(t("sowing"));
      await stage.animate(update.events, shown.view.thinking);
    }
    if (signal.aborted) return;
    this.animating = false;
    this.mood = moodAfter(update);
    this.draw(shown !== undefined);
    this.comment(events);
    this.tellIfDecided();
    if (events.length > 0 && this.view.result) await celebrate(this.app, this.view.result, signal);
    await this.noteQuiet(signal);
  }

  /** Once, and when a person is to move: the computer's turn would wipe the words away. */
  private tellIfDecided(): void {
    const { decidedFor, moves } = this.view.board;
    this.isDecisionTold &&= decidedFor !== null;
    if (!decidedFor || this.isDecisionTold || moves.length === 0) return;
    this.isDecisionTold = true;
    this.app.stage.voice.say(t("gameDecided", this.seats[decidedFor]));
  }

  /** Before a game has begun, and between the turns of one by link. */
  private async noteQuiet(signal: AbortSignal): Promise<void> {
    const { worthKeeping, result, game, byLink, line } = this.view;
    if (!worthKeeping || result) return;
    if (byLink.onBoard) {
      if (byLink.onBoard.status === "toSend" || line.moves === "") return;
      await pause(LINK_QUIET_MS, signal);
      await sheetsClosed();
    } else if (game.underWay || this.app.mode.hasOffer?.(this.view)) return;
    if (!signal.aborted) this.app.isQuiet = true;
  }

  /** A name may be typed, or a target found, after the words about them were said. */
  private redraw(): void {
    const { result, line } = this.view;
    this.draw();
    const isNews = commentFacts(this.app) !== this.factsTold;
    if (isNews && (result || line.moves === "")) this.comment([]);
  }

  private comment(events: readonly MoveEvent[]): void {
    this.factsTold = commentFacts(this.app);
    comment(this.app, this.seats, events);
  }

  private async playFriendsTurn(turn: Replay, signal: AbortSignal): Promise<void> {
    const { stage } = this.app;
    const draw = (board: BoardView, ply: number): void =>
      stage.draw({ board: { ...board, moves: [] }, seats: this.seats }, ply > 0 ? t("sowing") : "");
    this.animating = true;
    this.showControls();
    stage.showResult(null);
    stage.voice.caption("");
    draw(turn.boards[0] ?? this.view.board, 0);
    const isInstant = this.view.preferences.speed === "instant";
    // Nothing moves behind a sheet.
    if (await pause(isInstant ? 0 : ARRIVAL_MS, signal)) stage.setWaiting(false);
    await sheetsClosed();
    if (signal.aborted) return;
    watchedTurns.add(turn);
    stage.setWaiting(true);
    stage.showStatus(t("sowing"));
    await playReplay(stage, turn, signal, { draw });
  }

  private draw(gliding = false): void {
    const { stage } = this.app;
    const { board, game, thinking, preferences, result } = this.view;
    const faceToFace = game.opponent.kind === "here" && preferences.faceToFace;
    const refusal = this.isUnseated ? t("linkUnseated") : undefined;
    this.showControls();
    stage.showResult(result && !this.isUnseated ? resultCard(this.app, result) : null);
    stage.draw(
      {
        board,
        seats: this.seats,
        faces: this.faces,
        wins: winsOfTwo(this.view),
        marks: this.marks,
        faceToFace,
        refusal,
      },
      this.status,
      gliding,
    );
    const isFree = (): boolean =>
      !this.view.thinking && this.hint !== "pending" && !this.signal.aborted;
    if (!thinking) this.app.mode.onIdle?.(this.app, isFree);
    else if (!this.isComputerAsked) void this.askComputer(this.whileShown);
    void this.ponder.start();
  }

  private async askComputer(signal: AbortSignal): Promise<void> {
    const { client } = this.app;
    const { revision } = client;
    this.isComputerAsked = true;
    do {
      // Its move would go unseen and unheard behind a sheet.
      await sheetsClosed();
      if (signal.aborted || (await client.send("ai_reply", { revision }))) return;
    } while (await pause(RETRY_MS, signal));
  }

  private showControls(): void {
    const { app } = this;
    const idle = !this.view.thinking && !this.animating && !this.sending;
    app.stage.setWaiting(!idle);
    app.stage.header.show(heading(app));
    app.stage.toolbar.show(
      tools(app, {
        idle,
        awaitsHint: this.hint === "pending",
        revealResult: () => this.revealResult(),
        undo: () => this.undo(),
        hint: () => this.askHint(),
      }),
    );
  }

  private revealResult(): boolean {
    const isWaiting = this.animating && this.view.result !== null;
    // Drawing the board ends the animation, and `present` goes on from there.
    if (isWaiting) this.draw();
    return isWaiting;
  }

  /** Holds the board still until `command` has been answered. */
  private async whileSending<T>(command: Promise<T>): Promise<T> {
    this.sending = true;
    this.showControls();
    const answer = await command;
    this.sending = false;
    if (!this.signal.aborted) this.showControls();
    return answer;
  }

  private async sow({ side, pit }: Place): Promise<void> {
    const { client } = this.app;
    if (pit === null) return;
    await this.whileSending(client.send("make_move", { revision: client.revision, side, pit }));
    await noteOffered(client, familyOf(this.view.line.rules));
  }

  private async undo(): Promise<void> {
    const { client, stage } = this.app;
    if (this.view.byLink.handedOver && !(await withdrawTurn(this.app))) return;
    const undone = await this.whileSending(client.send("undo", { revision: client.revision }));
    const turn = undone?.view.board.turn;
    if (turn && !this.signal.aborted) stage.voice.say(t("undone", this.seats[turn]));
  }

  private async askHint(): Promise<void> {
    const { client, stage } = this.app;
    const { whileShown } = this;
    this.hint = "pending";
    this.showControls();
    stage.voice.caption(t("lookingForHint"));
    const hint = await client.ask("hint", { revision: client.revision });
    if (whileShown.aborted) return;
    // The first hint of a game changes its view: the engine may now think on the player's time.
    if (hint && !this.view.mayPonder) void client.refresh();
    this.hint = hint;
    this.draw();
    const { turn } = this.view.board;
    const words =
      hint && turn ? hintWording(this.seats, hint, turn, this.view.board.decidedFor) : undefined;
    stage.voice.caption(words?.shown ?? "");
    if (words) stage.voice.announce(words.spoken);
  }
}
