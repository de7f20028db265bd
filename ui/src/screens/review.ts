// A finished game, move by move, with what each move cost.

import type { App, Screen } from "../app";
import type { Marks } from "../board/board";
import type { Level } from "../generated/Level";
import type { Line } from "../generated/Line";
import type { Review } from "../generated/Review";
import type { Study } from "../generated/Study";
import { fill, html, setAttributes } from "../kit/dom";
import { describeRules } from "../rule-sets";
import { openMistakes } from "../sheets/mistakes";
import { playFrom } from "../sheets/play-on";
import { type Seats, text } from "../text";
import { AnalysisScreen } from "./analysis";
import { Graph } from "./graph";
import { Walk } from "./walk";

export async function openReview(
  app: App,
  line: Line,
  level: Level | null,
  seats: Seats,
): Promise<void> {
  const study = await app.client.ask("study", { line });
  if (study) app.open(new ReviewScreen(app, study, level, seats));
}

class ReviewScreen implements Screen {
  readonly name = "review";
  private left = new AbortController().signal;
  private readonly walk: Walk;
  private readonly graph: Graph;
  private readonly footer = html("div", { class: "key" });
  private readonly panel: HTMLElement;
  private review: Review = { verdicts: [], mistakes: [], turningPoint: null, complete: false };
  private animating = false;
  private listMistakes: ((review: Review) => void) | undefined;

  constructor(
    private readonly app: App,
    study: Study,
    private readonly level: Level | null,
    private readonly seats: Seats,
  ) {
    this.walk = new Walk(study, study.events.length);
    this.graph = new Graph(this.walk.length, (ply) => this.goTo(ply, false));
    this.panel = html("div", { class: "review card" }, this.graph.element, this.footer);
  }

  enter(left: AbortSignal): void {
    this.left = left;
    this.app.stage.onChoose = ({ pit }) => this.explore(String(pit));
    this.app.stage.showPanel(this.panel);
    this.showProgress();
    this.goTo(this.walk.ply, true);
    void this.fillIn(left);
  }

  private async fillIn(left: AbortSignal): Promise<void> {
    const { client, stage } = this.app;
    while (!this.review.complete) {
      const review = await client.ask("review", { line: this.walk.study.line });
      if (!review || left.aborted) return;
      const { ply } = this.walk;
      const reachedHere = !this.review.verdicts[ply] && review.verdicts[ply];
      this.review = review;
      this.showProgress();
      if (reachedHere && !this.animating) this.draw(false);
      if (review.complete) stage.voice.announce(text.reviewDone(review.mistakes.length));
    }
  }

  private showProgress(): void {
    const { verdicts, complete } = this.review;
    this.graph.draw(this.review);
    this.listMistakes?.(this.review);
    setAttributes(this.panel, { "data-complete": complete });
    const [done, total] = [verdicts.filter(Boolean).length, this.walk.length + 1];
    const progress = html("progress", { value: done, max: total, "aria-hidden": true });
    const key = Object.entries(text.graphKey).map(([kind, label]) =>
      html("span", { class: kind }, label),
    );
    fill(
      this.footer,
      ...(complete ? key : [html("span", {}, text.reviewProgress(done, total)), progress]),
    );
  }

  private goTo(ply: number, gliding: boolean): void {
    this.walk.goTo(ply);
    this.app.stage.voice.announce(this.draw(gliding));
  }

  private async playNext(): Promise<void> {
    // A second press goes on from where the first one ends.
    this.draw(false);
    if (this.walk.ply === this.walk.length) return;
    this.animating = true;
    if (await this.walk.advance(this.app.stage, this.left)) this.goTo(this.walk.ply, false);
  }

  /** Shows the position with the move that is about to be made; returns what it says of it. */
  private draw(gliding: boolean): string {
    const { stage } = this.app;
    const { board, ply, length, study } = this.walk;
    const played = study.boards[ply + 1]?.last;
    const mistake = this.review.mistakes.find((candidate) => candidate.ply === ply);
    let marks: Marks = [];
    let sentence = text.reviewOpening(
      text.resultTitle(this.seats, board.bottom.store - board.top.store),
    );
    if (played && mistake) {
      marks = [
        [played, "mistake"],
        [{ ...played, pit: mistake.better }, "hint"],
      ];
      sentence = text.mistakeSentence(this.seats, mistake, ply === this.review.turningPoint);
    } else if (played) {
      marks = [[played, "chosen"]];
      sentence = text.reviewedMove(
        this.seats,
        played.side,
        played.pit,
        this.review.verdicts[ply] ?? null,
      );
    }
    this.animating = false;
    stage.draw({ board: { ...board, last: null }, seats: this.seats, marks }, text.toMove, gliding);
    stage.voice.caption(sentence);
    this.graph.point(ply, text.moveOf(ply, length));
    this.showControls();
    return sentence;
  }

  private showControls(): void {
    const { app, walk } = this;
    const summary = (): void => {
      this.listMistakes = openMistakes(app, walk.study, this.seats, {
        goTo: (ply) => this.goTo(ply, true),
        analyse: () => this.explore(""),
      });
      this.listMistakes(this.review);
    };
    app.stage.seats.showHeading({
      title: text.review,
      detail: text.moveOf(walk.ply, walk.length),
      aside: describeRules(walk.line.rules),
      open: summary,
    });
    app.stage.toolbar.show([
      { action: "close", icon: "close", label: text.close, run: () => app.close() },
      ...walk.tools(
        () => this.goTo(walk.ply - 1, true),
        () => this.playNext(),
      ),
      { action: "mistakes", icon: "flag", label: text.mistakes, key: "m", run: summary },
      {
        action: "try",
        icon: "play",
        label: text.tryFromHere,
        enabled: walk.board.turn !== null,
        run: () => playFrom(app, walk.line, this.level),
        refuse: () => app.stage.voice.say(text.stepBackFirst),
      },
    ]);
  }

  /** Goes on from here on the analysis board, after `moves`. */
  private async explore(moves: string): Promise<void> {
    const { line } = this.walk;
    const study = await this.app.client.ask("study", {
      line: { ...line, moves: line.moves + moves },
    });
    if (study && !this.left.aborted) this.app.open(new AnalysisScreen(this.app, study));
  }
}
