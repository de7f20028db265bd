// The analysis board: any position, with its best turn or with what each pit leads to.

import type { App, Screen } from "../../app/app";
import { describeRules } from "../../app/rule-sets";
import type { AnalysisChange } from "../../generated/AnalysisChange";
import type { AnalysisView } from "../../generated/AnalysisView";
import type { LineText } from "../../generated/LineText";
import type { Replay } from "../../generated/Replay";
import { textButton } from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { closeSheets, openMenuSheet } from "../../kit/sheet";
import { t } from "../../locales";
import { ReplayCursor } from "../../stage/replay-cursor";
import { type Advice, bestTurnAdvice, everyPitAdvice } from "./advice";
import { AnalysisState, openBoard, resumeBoard } from "./analysis-state";
import { isUnproven, leavesRoom, turnCard } from "./best-turn";
import { openBoards } from "./boards-sheet";
import { EditorScreen } from "./editor-screen";
import { openPlayOn } from "./play-on-sheet";
import { solvingSeats } from "./seats";
import { openGameText } from "./text-sheet";

/** With no study, where the player left off, or else on the game in progress. */
export async function openAnalysis(app: App, study?: Replay): Promise<void> {
  showBoard(app, await (study ? openBoard(app.client, study.line) : resumeBoard(app.client)));
}

export function showBoard(app: App, view: AnalysisView | undefined): void {
  if (!view) return;
  const state = new AnalysisState(app.client, view);
  app.open(new AnalysisScreen(app, state));
  if (view.editor.open && !view.editor.isDraft) openEditor(app, state);
}

function openEditor(app: App, state: AnalysisState): void {
  app.open(new EditorScreen(app, state, () => app.close()));
}

/** How far the search for the best turn has got. */
type Search = "unasked" | "running" | "quickDone" | "deepDone";

class AnalysisScreen implements Screen {
  readonly name = "analysis";
  private panelKey: string | undefined;

  constructor(
    private readonly app: App,
    private readonly state: AnalysisState,
  ) {}

  enter(): void {
    this.panelKey = undefined;
    this.app.stage.onChoose = ({ pit }) => pit !== null && this.sow(pit);
    this.show();
  }

  onClose(): void {
    this.state.close();
  }

  private get cursor(): ReplayCursor {
    return new ReplayCursor(this.state.view.study, this.state.view.ply);
  }

  private show(): void {
    const { app, state } = this;
    if (!this.app.isShowing(this)) return;
    const { editor, solvingFor, bestTurn } = state.view;
    if (editor.isDraft) app.replace(new EditorScreen(app, state, () => app.replace(this)));
    else if (solvingFor === null) void this.analyse();
    else if (solvingFor === this.cursor.board.turn && !bestTurn) void this.solve(false);
    else this.showTurn(bestTurn ? "quickDone" : "unasked");
  }

  /** A quick look comes first, so that a hard position shows estimates while it is being proven. */
  private async analyse(): Promise<void> {
    const signal = this.app.stage.takeOver();
    const { board, line } = this.cursor;
    const solve = (): Promise<void> => this.change({ solveFor: board.turn ?? "bottom" });
    this.draw(everyPitAdvice(board, undefined));
    this.showPanel(`pits ${board.turn}`, null, textButton("best-turn", t("showBestTurn"), solve));
    if (board.turn === null) return;
    for (const deep of [false, true]) {
      const analysis = await this.app.client.ask("analyse", { line, deep });
      if (!analysis || signal.aborted) return;
      this.draw(everyPitAdvice(board, analysis));
      if (analysis.verdict.exact) return;
    }
  }

  /** A deeper search waits to be asked for: an answer must not change while it is being copied. */
  private async solve(deep: boolean): Promise<void> {
    const signal = this.showTurn("running");
    const bestTurn = await this.app.client.ask("best_turn", { id: this.state.view.id, deep });
    if (signal.aborted) return;
    const { view } = this.state;
    view.bestTurn = bestTurn ?? view.bestTurn;
    this.showTurn(bestTurn && deep ? "deepDone" : view.bestTurn ? "quickDone" : "unasked");
  }

  private showTurn(search: Search): AbortSignal {
    const signal = this.app.stage.takeOver();
    const { solvingFor, bestTurn } = this.state.view;
    const { board } = this.cursor;
    const turn = search === "running" ? null : bestTurn;
    const mayAsk = search === "unasked" && board.turn !== null;
    const mayDeepen = search === "quickDone" && isUnproven(turn) && leavesRoom(turn);
    const ask = t(board.turn === solvingFor ? "showBestTurn" : "showTheirBestTurn");
    const startAgain = (): void => {
      this.app.backToGame();
      this.app.go("solve");
    };
    this.draw(bestTurnAdvice(solvingSeats(solvingFor), board, turn, search === "running"));
    this.showPanel(
      JSON.stringify([search, turn, board.turn, ask]),
      turnCard(
        turn,
        search === "running" && html("p", { class: "note" }, t("thinking")),
        mayAsk && textButton("best-turn", ask, () => this.solve(false)),
        mayDeepen && textButton("think-longer", t("thinkLonger"), () => this.solve(true)),
        board.turn === null && textButton("solve", t("solvePosition"), startAgain),
      ),
    );
    return signal;
  }

  private async sow(pit: number): Promise<void> {
    this.app.stage.setWaiting(true);
    await this.step({ sow: pit });
  }

  /** Plays the sowing that `change` leads over, if there is one. */
  private async step(change: AnalysisChange): Promise<void> {
    const { client, stage } = this.app;
    client.host.stop();
    const before = await this.state.change(change);
    if (!this.app.isShowing(this)) return;
    stage.setWaiting(false);
    const { id, study, ply, solvingFor } = this.state.view;
    const [board, events] = [study.boards[ply - 1], study.events[ply - 1]];
    const signal = this.app.stage.takeOver();
    if (before?.id === id && before.ply === ply - 1 && board && events) {
      stage.draw({ board, seats: solvingSeats(solvingFor) }, t("toMove"));
      this.showTools();
      await stage.animate(events, false);
    }
    if (!signal.aborted) this.show();
  }

  private change(change: AnalysisChange, id?: number): Promise<void> {
    return this.showAfter(this.state.change(change, id));
  }

  private open(line?: LineText): Promise<void> {
    return this.showAfter(this.state.open(line));
  }

  private async showAfter(command: Promise<unknown>): Promise<void> {
    await command;
    if (!this.app.isShowing(this)) return;
    closeSheets();
    this.show();
  }

  private async setUp(): Promise<void> {
    const isOpen = await this.state.change("openEditor");
    if (isOpen && this.app.isShowing(this)) openEditor(this.app, this.state);
  }

  private draw({ scene, words }: Advice): void {
    const { stage } = this.app;
    stage.draw(scene, t("toMove"), true);
    stage.voice.caption(words.shown);
    if (words.spoken) stage.voice.announce(words.spoken);
    this.showTools();
  }

  /** The panel is kept while `key` is the same, so that a redraw cannot swallow a press. */
  private showPanel(key: string, card: Child, offer?: Child): void {
    const { hasSideLine, onSideLine, solvingFor } = this.state.view;
    const wholeKey = `${key} ${hasSideLine} ${onSideLine}`;
    if (wholeKey === this.panelKey) return;
    this.panelKey = wholeKey;
    const label = t(onSideLine ? "backToOpenedGame" : "backToSideLine");
    const emphasis = onSideLine && solvingFor === null ? "primary" : "plain";
    const switchLine =
      hasSideLine && textButton("switch-line", label, () => this.change("switchLine"), emphasis);
    const ways = html("div", { class: "analysis-ways" }, offer, switchLine);
    this.app.stage.showPanel(html("div", {}, card, ways));
  }

  private showTools(): void {
    const { app, cursor, state } = this;
    const { solvingFor, bestTurn } = state.view;
    const { rules } = cursor.line;
    app.stage.header.show({
      title: t(solvingFor ? "bestTurn" : "analysis"),
      detail: t("textAndLink"),
      aside: describeRules(rules),
      open: () => openGameText(app, state.view, (line) => this.open(line)),
    });
    const steps = cursor.tools(
      () => this.step("previous"),
      () => this.step("next"),
    );
    app.stage.toolbar.show([
      { action: "close", icon: "close", label: t("close"), run: () => app.close() },
      ...steps.map((tool) =>
        tool.action === "next" && bestTurn ? { ...tool, enabled: true } : tool,
      ),
      { action: "set-up", icon: "edit", label: t("setUp"), run: () => this.setUp() },
      { action: "more", icon: "menu", label: t("moreTools"), run: () => this.openMore() },
    ]);
  }

  private openMore(): void {
    const { app, cursor, state } = this;
    const choose = (id?: number): Promise<void> =>
      id === undefined ? this.open() : this.change("show", id);
    openMenuSheet(
      t("moreTools"),
      isUnproven(state.view.bestTurn) && {
        action: "think-longer",
        icon: "hint",
        label: t("thinkLonger"),
        run: () => this.solve(true),
      },
      state.view.solvingFor !== null && {
        action: "every-pit",
        icon: "graph",
        label: t("showEveryPit"),
        run: () => this.change({ solveFor: null }),
      },
      cursor.board.turn !== null && {
        action: "play-on",
        icon: "play",
        label: t("playOn"),
        run: () => openPlayOn(app, cursor.line, state.view.solvingFor ?? "bottom"),
      },
      {
        action: "boards",
        icon: "board",
        label: t("otherBoards"),
        run: () => openBoards(state.view, choose),
      },
    );
  }
}
