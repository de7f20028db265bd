// Setting up a position by hand. Whether it is one is for the session to say.

import type { App, Screen } from "../app";
import { type Counts, SIDES, stonesIn } from "../board/places";
import { asFailure } from "../client";
import type { BoardView } from "../generated/BoardView";
import type { Place } from "../generated/Place";
import type { Rules } from "../generated/Rules";
import type { Side } from "../generated/Side";
import type { SideView } from "../generated/SideView";
import type { Study } from "../generated/Study";
import { buttonRow, choice, stepper, textButton, typedStepper } from "../kit/controls";
import { html } from "../kit/dom";
import { openSheet } from "../kit/sheet";
import { UNNAMED } from "../players";
import { describeRules } from "../rule-sets";
import { ruleChoices } from "../sheets/choices";
import { text } from "../text";

const PITS = [1, 7] as const;
const STONES = [0, 120] as const;

export class EditorScreen implements Screen {
  readonly name = "editor";
  private counts: Counts;
  private turn: Side;
  private selected: Place = { side: "bottom", pit: 1 };

  constructor(
    private readonly app: App,
    { bottom, top, turn }: BoardView,
    private rules: Rules,
    private readonly onDone: (study: Study) => void,
  ) {
    this.counts = { bottom, top };
    this.turn = turn ?? "bottom";
  }

  enter(left: AbortSignal): void {
    const { app } = this;
    app.stage.onChoose = (place) => {
      this.selected = place;
      this.draw();
    };
    app.stage.toolbar.show([
      { action: "close", icon: "close", label: text.cancel, run: () => app.close() },
      { action: "flip", icon: "flip", label: text.flip, run: () => this.flip() },
      { action: "options", icon: "sliders", label: text.board, run: () => this.openOptions() },
      { action: "done", icon: "check", label: text.done, run: () => this.finish(left) },
    ]);
    this.draw();
  }

  private get position(): string {
    const rows = SIDES.map(
      (side) => `${this.counts[side].pits.join(",")}:${this.counts[side].store}`,
    );
    return `${rows.join("/")}/${this.turn[0]}`;
  }

  private draw(): void {
    const { stage } = this.app;
    const { counts, turn, selected, position } = this;
    const stones = stonesIn(counts, selected);
    const label = text.placeName(UNNAMED, selected);
    const amount = typedStepper("stones", label, stones, STONES, (count) => this.setStones(count));
    stage.showPanel(html("div", { class: "card" }, amount));
    const board = { ...counts, position, turn, moves: [], last: null };
    stage.draw(
      { board, seats: UNNAMED, marks: [[selected, "chosen"]], editable: true },
      text.toMove,
    );
    stage.voice.caption(text.editorPrompt);
    stage.seats.showHeading({
      title: text.setUp,
      detail: text.boardAndRules,
      aside: describeRules(this.rules),
      open: () => this.openOptions(),
    });
  }

  private changeSides(change: (side: SideView, name: Side) => SideView): void {
    this.counts = {
      bottom: change(this.counts.bottom, "bottom"),
      top: change(this.counts.top, "top"),
    };
    if ((this.selected.pit ?? 0) > this.counts.bottom.pits.length)
      this.selected = { side: "bottom", pit: 1 };
    this.draw();
  }

  private setStones(count: number): void {
    const { side, pit } = this.selected;
    this.changeSides(({ pits, store }, name) => ({
      pits: pits.map((stones, index) => (name === side && index + 1 === pit ? count : stones)),
      store: name === side && pit === null ? count : store,
    }));
  }

  private flip(): void {
    this.counts = { bottom: this.counts.top, top: this.counts.bottom };
    this.turn = this.turn === "bottom" ? "top" : "bottom";
    this.draw();
  }

  private openOptions(): void {
    const sheet = openSheet(text.boardAndRules);
    const changing =
      <T>(change: (value: T) => void) =>
      (value: T): void => {
        change(value);
        this.draw();
        show();
      };
    const resize = (length: number): void =>
      this.changeSides(({ pits, store }) => ({
        pits: Array.from({ length }, (_, index) => pits[index] ?? 0),
        store,
      }));
    const clear = (): void => {
      this.changeSides(({ pits }) => ({ pits: pits.map(() => 0), store: 0 }));
      sheet.close();
    };
    const setTurn = changing((turn: Side) => {
      this.turn = turn;
    });
    const setRules = changing((rules: Rules) => {
      this.rules = rules;
    });
    const show = (): void =>
      sheet.show(
        choice({
          action: "turn",
          label: text.sideToMove,
          options: text.rows,
          chosen: this.turn,
          choose: setTurn,
        }),
        stepper("pits", text.pitsASide, this.counts.bottom.pits.length, PITS, changing(resize)),
        ...ruleChoices(this.rules, setRules),
        buttonRow(textButton("clear", text.clearBoard, clear)),
      );
    show();
  }

  private async finish(left: AbortSignal): Promise<void> {
    const { app } = this;
    try {
      const line = { position: this.position, moves: "", rules: this.rules };
      const study = await app.client.host.call("study", { line });
      if (left.aborted) return;
      this.onDone(study);
      app.close();
    } catch (error) {
      app.stage.voice.say(text.editorProblem(asFailure(error).message));
    }
  }
}
