// The game itself.

import type { App, Screen } from "../app";
import type { Marks } from "../board/board";
import { storeOf } from "../board/places";
import { mayLeave } from "../dealing";
import type { Hint } from "../generated/Hint";
import type { MoveEvent } from "../generated/MoveEvent";
import type { Place } from "../generated/Place";
import type { Update } from "../generated/Update";
import type { View } from "../generated/View";
import { sheetsClosed } from "../kit/sheet";
import { seatsFor } from "../players";
import { describeRules } from "../rule-sets";
import { openMenu } from "../sheets/menu";
import { openModes } from "../sheets/modes";
import type { Tool } from "../stage/toolbar";
import { type Seats, text } from "../text";
import { resultPanel, resultSentence } from "./result";
import { tutorialOffer } from "./tutorial";

/** So that a host which keeps failing is not asked in a tight loop. */
const RETRY_MS = 500;

export class PlayScreen implements Screen {
  readonly name = "play";
  private left = new AbortController().signal;
  /** The update whose board is drawn, or is being animated toward. */
  private shown: Update | undefined;
  private animating = false;
  private sending = false;
  /** The revision that the computer has been asked about. */
  private askedAbout: number | undefined;
  private hint: Hint | "pending" | undefined;

  constructor(private readonly app: App) {}

  enter(left: AbortSignal): void {
    this.left = left;
    this.shown = undefined;
    this.askedAbout = undefined;
    this.app.stage.onChoose = (place) => this.sow(place);
    const unwatch = this.app.client.watch((update) => this.present(update));
    left.addEventListener("abort", () => {
      unwatch();
      document.body.classList.remove("face-to-face");
    });
  }

  private get view(): View {
    return this.app.client.view;
  }

  private get seats(): Seats {
    return seatsFor(this.view.game.level, this.view.preferences);
  }

  private get marks(): Marks {
    const { board, result } = this.view;
    if (result?.margin) return [[storeOf(result.margin > 0 ? "bottom" : "top"), "chosen"]];
    const { hint } = this;
    return typeof hint === "object" && board.turn
      ? [[{ side: board.turn, pit: hint.pit }, "hint"]]
      : [];
  }

  private async present(update: Update): Promise<void> {
    const { stage, client } = this.app;
    const { shown, left } = this;
    if (
      update.revision === shown?.revision &&
      update.view.board.position === shown.view.board.position
    ) {
      if (!this.animating) this.draw();
      return;
    }
    const searching = this.hint === "pending" || this.askedAbout !== undefined;
    if (searching && !update.view.thinking) client.host.stop();
    this.shown = update;
    this.hint = undefined;
    this.askedAbout = undefined;

    const isNextMove = update.events.length > 0 && update.revision - 1 === shown?.revision;
    this.animating = isNextMove;
    if (isNextMove) {
      this.showControls();
      stage.seats.showStatus(text.sowing);
      await stage.animate(update.events, shown.view.thinking);
      if (this.shown !== update || left.aborted) return;
      this.animating = false;
    }
    this.draw(shown !== undefined);
    this.comment(isNextMove ? update.events : []);
  }

  private draw(gliding = false): void {
    const { stage } = this.app;
    const { board, game, thinking, preferences, result } = this.view;
    document.body.classList.toggle("face-to-face", !game.level && preferences.faceToFace);
    this.showControls();
    stage.showPanel(result && resultPanel(this.app, result));
    stage.draw(
      { board, seats: this.seats, marks: this.marks },
      thinking ? text.thinking : text.yourTurn,
      gliding,
    );
    if (thinking) void this.askComputer();
  }

  /** Says what the last move did or, with no move to tell of, where the game stands. */
  private comment(events: readonly MoveEvent[]): void {
    const { voice, feedback } = this.app.stage;
    const { view } = this;
    const afterMove = events.length > 0;
    const { board, line, result, game, preferences } = view;
    if (result) {
      voice.caption("");
      voice.announce(resultSentence(view, result));
      if (afterMove)
        feedback.give(result.margin > 0 || (!game.level && result.margin < 0) ? "win" : "end");
    } else if (afterMove) {
      voice.caption(text.moveSentence(this.seats, events));
    } else if (!preferences.tutorialOffered && line.moves === "") {
      voice.caption(tutorialOffer(this.app, () => this.comment([])));
    } else if (board.turn) {
      voice.say(text.opening(this.seats, board.turn, board.last));
    }
  }

  private showControls(): void {
    const { stage } = this.app;
    const { game, line, daily, thinking, saving } = this.view;
    stage.setWaiting(thinking || this.animating || this.sending);
    const about = game.mode === "daily" ? text.dailyAside(daily.day) : describeRules(line.rules);
    stage.seats.showHeading({
      title: text.modes[game.mode],
      detail: text.gameDetail(game),
      aside: saving ? about : text.notSaving,
      open: () => openModes(this.app),
    });
    stage.toolbar.show(this.tools());
  }

  private tools(): Tool[] {
    const { game, canUndo, canHint, hintLocked, thinking } = this.view;
    const idle = !this.animating && !this.sending && !thinking;
    const explain = (sentence: string | false) => (): void => {
      if (idle && sentence) this.app.stage.voice.say(sentence);
    };
    const undo: Tool = {
      action: "undo",
      icon: "undo",
      label: text.undo,
      key: "u",
      final: true,
      enabled: idle && canUndo,
      run: () => this.undo(),
      refuse: explain(text.nothingToUndo),
    };
    const hint: Tool = {
      action: "hint",
      icon: "hint",
      label: text.hint,
      key: "h",
      enabled: idle && canHint && this.hint !== "pending",
      run: () => this.askHint(),
      refuse: explain(hintLocked && text.hintLocked),
    };
    return [
      ...(game.level ? [undo] : []),
      hint,
      {
        action: "restart",
        icon: "restart",
        label: text.restart,
        key: "r",
        run: () => this.restart(),
      },
      { action: "menu", icon: "menu", label: text.menu, key: "m", run: () => openMenu(this.app) },
    ];
  }

  /** Holds the board still until `command` has been answered. */
  private async whileSending<T>(command: Promise<T>): Promise<T> {
    this.sending = true;
    this.showControls();
    const answer = await command;
    this.sending = false;
    if (!this.left.aborted) this.showControls();
    return answer;
  }

  private async sow({ side, pit }: Place): Promise<void> {
    const { client } = this.app;
    if (pit === null) return;
    await this.whileSending(client.send("make_move", { revision: client.revision, side, pit }));
    if (!this.view.preferences.tutorialOffered)
      await client.prefer(() => ({ tutorialOffered: true }));
  }

  private async undo(): Promise<void> {
    const { client, stage } = this.app;
    const undone = await this.whileSending(client.send("undo", { revision: client.revision }));
    if (undone && !this.left.aborted) stage.voice.say(text.undone);
  }

  private async restart(): Promise<void> {
    const { client } = this.app;
    if (!(await mayLeave(this.view.game, text.restart))) return;
    // The computer's move may overtake the command, and the player still wants a new game.
    const send = (): Promise<Update | undefined> =>
      client.send("restart", { revision: client.revision });
    const wasThinking = this.view.thinking;
    if (!(await send()) && wasThinking) await send();
  }

  private async askComputer(): Promise<void> {
    const { client } = this.app;
    const { revision } = client;
    const { left } = this;
    if (this.askedAbout === revision) return;
    this.askedAbout = revision;
    // Its move would go unseen and unheard behind a sheet.
    await sheetsClosed();
    if (this.askedAbout !== revision || left.aborted) return;
    if (await client.send("ai_reply", { revision })) return;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if (this.askedAbout !== revision || left.aborted) return;
    this.askedAbout = undefined;
    this.draw();
  }

  private async askHint(): Promise<void> {
    const { client, stage } = this.app;
    const { shown, left } = this;
    this.hint = "pending";
    this.showControls();
    stage.voice.caption(text.lookingForHint);
    const hint = await client.ask("hint", { revision: client.revision });
    if (this.shown !== shown || left.aborted) return;
    this.hint = hint;
    this.draw();
    stage.voice.say(hint ? text.hintSentence(hint) : "");
  }
}
