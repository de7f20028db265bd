// The analysis board: any position, with every pit's margin.

import type { App, Screen } from "../app";
import type { Analysis } from "../generated/Analysis";
import type { Study } from "../generated/Study";
import { UNNAMED } from "../players";
import { describeRules } from "../rule-sets";
import { openGameText } from "../sheets/game-text";
import { openPlayOn } from "../sheets/play-on";
import { text } from "../text";
import { EditorScreen } from "./editor";
import { Walk } from "./walk";

export class AnalysisScreen implements Screen {
  readonly name = "analysis";
  private left = new AbortController().signal;
  private readonly walk: Walk;

  constructor(
    private readonly app: App,
    study: Study,
  ) {
    this.walk = new Walk(study, study.events.length);
  }

  enter(left: AbortSignal): void {
    this.left = left;
    this.app.stage.onChoose = ({ pit }) => this.sow(String(pit));
    void this.goTo(this.walk.ply);
  }

  private load(study: Study): void {
    this.walk.study = study;
    this.walk.goTo(study.events.length);
  }

  /** A quick look comes first, so that a hard position shows estimates while it is being proven. */
  private async goTo(ply: number): Promise<void> {
    const { walk, left } = this;
    walk.goTo(ply);
    const { steps, line } = walk;
    this.draw(undefined);
    if (walk.board.turn === null) return;
    for (const deep of [false, true]) {
      const analysis = await this.app.client.ask("analyse", { line, deep });
      if (!analysis || steps !== walk.steps || left.aborted) return;
      this.draw(analysis);
      if (analysis.verdict.exact) return;
    }
  }

  private async sow(pit: string): Promise<void> {
    const { client, stage } = this.app;
    const { walk, left } = this;
    if (walk.study.line.moves[walk.ply] !== pit) {
      const { steps, line } = walk;
      stage.setWaiting(true);
      const study = await client.ask("study", { line: { ...line, moves: line.moves + pit } });
      if (left.aborted) return;
      stage.setWaiting(false);
      if (!study || steps !== walk.steps) return;
      walk.study = study;
    }
    await this.playNext();
  }

  private async playNext(): Promise<void> {
    this.draw(undefined, false);
    if (this.walk.ply === this.walk.length) return;
    if (await this.walk.advance(this.app.stage, this.left)) await this.goTo(this.walk.ply);
  }

  private draw(analysis: Analysis | undefined, gliding = true): void {
    const { stage } = this.app;
    const { board } = this.walk;
    stage.draw({ board, seats: UNNAMED, analysis }, text.toMove, gliding);
    if (board.turn === null)
      stage.voice.say(text.resultTitle(UNNAMED, board.bottom.store - board.top.store));
    else if (analysis) stage.voice.say(text.analysisSentence(UNNAMED, board.turn, analysis));
    else stage.voice.caption(text.analysing);
    this.showControls();
  }

  private showControls(): void {
    const { app, walk } = this;
    const open = (study: Study): Promise<void> => {
      this.load(study);
      return this.goTo(walk.ply);
    };
    const setUp = (): void =>
      app.open(new EditorScreen(app, walk.board, walk.line.rules, (study) => this.load(study)));
    app.stage.seats.showHeading({
      title: text.analysis,
      detail: text.textAndLink,
      aside: describeRules(walk.line.rules),
      open: () => openGameText(app, walk.line, open),
    });
    app.stage.toolbar.show([
      { action: "close", icon: "close", label: text.close, run: () => app.close() },
      ...walk.tools(
        () => this.goTo(walk.ply - 1),
        () => this.playNext(),
      ),
      { action: "set-up", icon: "edit", label: text.setUp, run: setUp },
      {
        action: "play-on",
        icon: "play",
        label: text.playOn,
        enabled: walk.board.turn !== null,
        run: () => openPlayOn(app, walk.line),
      },
    ]);
  }
}
