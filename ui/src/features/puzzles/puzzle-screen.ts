// A puzzle on the board: the player's tries, the defence, and then the ending.

import type { App, Screen } from "../../app/app";
import { face } from "../../app/faces/face";
import { againstComputer } from "../../app/players";
import type { Routes } from "../../app/routes";
import { share } from "../../app/share";
import { pause } from "../../async";
import type { Marks } from "../../board/board";
import type { BoardView } from "../../generated/BoardView";
import type { Place } from "../../generated/Place";
import type { PuzzleAnswer } from "../../generated/PuzzleAnswer";
import type { PuzzleView } from "../../generated/PuzzleView";
import type { Replay } from "../../generated/Replay";
import type { Args, Command, Reply } from "../../host/host";
import { byId } from "../../kit/dom";
import { closeSheets } from "../../kit/sheet";
import { sentences, t } from "../../locales";
import { wholeBoard } from "../../stage/narration";
import { playReplay } from "../../stage/replay";
import type { Tool } from "../../stage/toolbar";
import { solvedCard } from "./solved-card";
import { openThemes } from "./themes-sheet";
import {
  achievement,
  heading,
  idea,
  outcome,
  ratingSentence,
  reaction,
  shareSentence,
  task,
  verdict,
} from "./words";

/** Long enough to see what a pit has done, before the board moves on or goes back. */
const LOOK_MS = 1100;

/** In order, since a link closes the puzzles just before it opens them. */
async function send<C extends Command>(
  { client }: App,
  command: C,
  args: Args<C>,
): Promise<Reply<C> | undefined> {
  const reply = await client.inOrder(() => client.ask(command, args));
  // Only the view tells whether the change could be saved.
  void client.refresh();
  return reply;
}

export async function openPuzzles(app: App, ...[which]: Routes["puzzles"]): Promise<void> {
  app.backToGame();
  const view = await send(app, "open_puzzle", which ?? {});
  // A second tap may have opened them meanwhile.
  if (view && document.body.dataset.screen !== "puzzles") app.open(new PuzzleScreen(app, view));
}

class PuzzleScreen implements Screen {
  readonly name = "puzzles";
  /** The defence is perfect, as Master's is. */
  private readonly faces = { top: face("master") };
  private isBusy = false;
  /** The wrong pits of this position. */
  private tried: Place[] = [];

  constructor(
    private readonly app: App,
    private view: PuzzleView,
  ) {}

  enter(): void {
    this.app.stage.onChoose = (place) => this.sow(place);
    this.present(this.view);
  }

  onClose(): void {
    void send(this.app, "close_puzzles", {});
  }

  /** Shows a puzzle afresh, wherever in its line it stands. */
  private present(view: PuzzleView): void {
    const { stage } = this.app;
    stage.takeOver();
    this.view = view;
    this.tried = [];
    stage.showResult(null);
    if (view.solution) {
      this.showResult(view.solution);
      return;
    }
    this.ask(view.hint ? t("puzzleHint") : task(view));
    stage.voice.announce(sentences(task(view), wholeBoard(againstComputer(), view.board)));
  }

  private ask(caption: string): void {
    const { board, hint } = this.view;
    const wrong: Marks = this.tried.map((place) => [place, "mistake"]);
    this.draw(board, hint ? [...wrong, [hint, "hint"]] : wrong, true);
    this.app.stage.voice.caption(caption);
    this.showControls(false);
  }

  private draw(board: BoardView, marks: Marks = [], gliding = false): void {
    const status = board.moves.length > 0 ? t("yourTurn") : "";
    this.app.stage.draw(
      { board, seats: againstComputer(), faces: this.faces, marks },
      status,
      gliding,
    );
  }

  private showControls(isBusy: boolean): void {
    const { app, view } = this;
    this.isBusy = isBusy;
    app.isQuiet = !isBusy && view.solution !== null;
    app.stage.setWaiting(isBusy);
    app.stage.header.show({ ...heading(view), open: () => this.openThemes() });
    app.stage.toolbar.show(this.tools());
  }

  private tools(): Tool[] {
    const { app, view } = this;
    const isSolved = view.solution !== null;
    return [
      { action: "close", icon: "close", label: t("leavePuzzles"), run: () => app.close() },
      { action: "themes", icon: "book", label: t("puzzleThemes"), run: () => this.openThemes() },
      { action: "share", icon: "share", label: t("share"), run: () => this.share() },
      {
        action: "hint",
        icon: "hint",
        label: t("hint"),
        key: "h",
        enabled: !isSolved && !this.isBusy,
        run: () => this.hint(),
      },
      {
        action: "next",
        icon: "next",
        label: t("nextOne"),
        key: "n",
        enabled: isSolved,
        run: () => this.deal(),
        refuse: () => app.stage.voice.sayBriefly(t("puzzleUnfinished")),
      },
    ];
  }

  private openThemes(): Promise<void> {
    return openThemes(this.app.client, this.view, (theme) => this.deal(theme));
  }

  private share(): Promise<void> {
    const { host } = this.app.client;
    return share(host, `${shareSentence(this.view)}\n${host.linkAddress}${this.view.query}`);
  }

  private async deal(theme = this.view.player.theme): Promise<void> {
    closeSheets();
    const signal = this.app.stage.takeOver();
    const view = await send(this.app, "next_puzzle", { theme });
    if (!signal.aborted) this.present(view ?? this.view);
  }

  /** After a refusal, since another tab may have moved the puzzle on. An `id` begins it again. */
  private async catchUp(signal: AbortSignal, id: string | null = null): Promise<void> {
    const view = await send(this.app, "open_puzzle", { id });
    if (!signal.aborted) this.present(view ?? this.view);
  }

  private async hint(): Promise<void> {
    const { id, sown } = this.view;
    const signal = this.app.stage.takeOver();
    const view = await send(this.app, "hint_puzzle", { id, sown });
    if (signal.aborted) return;
    if (!view?.hint?.pit) return this.catchUp(signal);
    this.view = view;
    const cost = view.lapse === "hint" && !view.isRepeat && t("puzzleHintCost");
    this.ask(sentences(t("puzzleHint"), cost));
    this.app.stage.voice.announce(sentences(t("puzzleHintSpoken", { pit: view.hint.pit }), cost));
  }

  private async sow(place: Place): Promise<void> {
    const { id, sown } = this.view;
    const { pit } = place;
    if (pit === null) return;
    const signal = this.app.stage.takeOver();
    this.showControls(true);
    const answer = await send(this.app, "sow_puzzle", { id, sown, pit });
    if (signal.aborted) return;
    if (!answer) return this.catchUp(signal);
    if (await this.play(answer.played, sown, signal, true)) await this.judge(place, answer, signal);
  }

  private async judge(place: Place, answer: PuzzleAnswer, signal: AbortSignal): Promise<void> {
    const { voice, feedback } = this.app.stage;
    const { right, puzzle } = answer;
    this.view = puzzle;
    this.tried = right ? [] : [...this.tried, place];
    if (puzzle.solution) {
      const { length } = puzzle.solution.events;
      // A turn of Avalanche is the player's own, and has no ending.
      const from = puzzle.goal === "most" ? length : puzzle.sown;
      this.showControls(true);
      feedback.give(puzzle.won < puzzle.stones ? "end" : "win");
      if (from < length) voice.say(sentences(verdict(puzzle), t("puzzleEnding")));
      // The result's card will cover the pits.
      if (puzzle.board.turn) await this.look(signal);
      return this.showEnding(puzzle.solution, from, signal);
    }
    const sentence = reaction(puzzle, right);
    voice.say(sentence);
    if (!right) {
      feedback.give("refuse");
      await this.look(signal);
    }
    if (!signal.aborted) this.ask(sentence);
  }

  private async look(signal: AbortSignal): Promise<void> {
    if (this.app.client.view.preferences.speed !== "instant") await pause(LOOK_MS, signal);
  }

  private play(
    replay: Replay,
    from: number,
    signal: AbortSignal,
    tapped = false,
  ): Promise<boolean> {
    const draw = (board: BoardView): void => this.draw({ ...board, moves: [] });
    return playReplay(this.app.stage, replay, signal, { from, tapped, draw });
  }

  private async showEnding(solution: Replay, from: number, signal: AbortSignal): Promise<void> {
    const conclude = (): void => {
      this.app.stage.takeOver();
      this.showResult(solution);
      if (this.view.lapse === null) this.app.stage.celebrate("bottom");
    };
    // Hurrying it a sowing at a time could take sixteen taps.
    byId("board").addEventListener("pointerdown", conclude, { signal });
    if (await this.play(solution, from, signal)) conclude();
  }

  private replay(solution: Replay): Promise<void> {
    const [start = this.view.board] = solution.boards;
    const signal = this.app.stage.takeOver();
    this.app.stage.showResult(null);
    this.draw({ ...start, moves: [] });
    this.showControls(true);
    return this.showEnding(solution, 0, signal);
  }

  private showResult(solution: Replay): void {
    const { stage } = this.app;
    const { view } = this;
    const end = (view.goal !== "most" && solution.boards[solution.events.length]) || view.board;
    this.draw({ ...end, moves: [] });
    const card = solvedCard(view, end, {
      next: () => this.deal(),
      retry: () => this.catchUp(stage.takeOver(), view.id),
      replay: () => this.replay(solution),
    });
    stage.showResult(card);
    card.querySelector("button")?.focus({ preventScroll: true });
    this.showControls(false);
    const lesson = idea(view.game, view.theme);
    const result = (view.stars === null && outcome(end)) || achievement(view, end);
    stage.voice.caption(lesson);
    stage.voice.announce(sentences(result, view.stars === null && ratingSentence(view), lesson));
  }
}
