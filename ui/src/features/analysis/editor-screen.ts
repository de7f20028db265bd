// Entering a position on the keypad. Whether it is one is for the session to say.

import type { App, Screen } from "../../app/app";
import { causeSentence } from "../../app/failure";
import { rulesName } from "../../app/rule-sets";
import { placeLabel, placeName } from "../../board/labels";
import { stonesIn } from "../../board/places";
import { LIMITS } from "../../generated/constants";
import { setAttributes } from "../../kit/dom";
import { confirm } from "../../kit/sheet";
import { sentences, t } from "../../locales";
import type { AnalysisState } from "./analysis-state";
import { openBoardOptions } from "./board-options-sheet";
import { countsOf, type Entry, erase, litPlace, pointAt, pressCount, totalStones } from "./entry";
import { keypad, watchTyping } from "./keypad";
import { solvingSeats } from "./seats";

export class EditorScreen implements Screen {
  readonly name = "editor";
  /** Ahead of the session's while an edit is on its way. */
  private entry: Entry;
  private isFinishing = false;
  private readonly isDraft: boolean;
  private readonly keypad = keypad((key) => this.press(key));

  constructor(
    private readonly app: App,
    private readonly state: AnalysisState,
    private readonly showAnswer: () => void,
  ) {
    const { position, caret, isDraft } = state.view.editor;
    this.entry = { position, caret };
    this.isDraft = isDraft;
  }

  enter(signal: AbortSignal): void {
    const { stage } = this.app;
    stage.onChoose = (place) => this.edit(pointAt(this.entry, place));
    watchTyping(signal, (key) => this.type(key));
    stage.showPanel(this.keypad);
    this.keypad.focus({ preventScroll: true });
    this.drawBoard();
    this.prompt(this.state.view.editor.changed && t("editorResumed"));
  }

  onClose(): void {
    if (this.isDraft) this.state.close();
    else void this.state.change("leaveEditor");
  }

  private type(key: string): boolean {
    const isOnButton = document.activeElement instanceof HTMLButtonElement;
    if (key === "Enter" && !isOnButton) {
      void this.finish();
    } else if (key.startsWith("Arrow")) {
      this.steer(key);
    } else if (/^[\d+=]$/.test(key)) {
      // So that Enter solves, and does not press whatever was last clicked.
      this.keypad.focus({ preventScroll: true });
      this.press(/\d/.test(key) ? Number(key) : 10);
    } else {
      return false;
    }
    return true;
  }

  /** The arrows move the focus from the lit place, and the light follows it. */
  private steer(key: string): void {
    document.querySelector<HTMLElement>("#board [data-mark=chosen]")?.focus();
    this.app.stage.pressKey(key);
    if (document.activeElement instanceof HTMLElement) document.activeElement.click();
  }

  private press(key: number): void {
    const { stage } = this.app;
    const place = litPlace(this.entry);
    const next = pressCount(this.entry, key);
    if (place && next !== this.entry) {
      stage.feedback.give("pit");
      this.edit(next, placeLabel(solvingSeats("bottom"), place, stonesIn(next.position, place)));
    } else {
      stage.feedback.give("refuse");
      stage.voice.sayBriefly(
        place ? t("tooManyForBoard", { most: LIMITS.stones[1] }) : t("pickToChange"),
      );
    }
  }

  private edit(entry: Entry, spoken?: string): void {
    if (this.isFinishing) return;
    this.entry = entry;
    this.drawBoard();
    if (spoken) this.app.stage.voice.announce(spoken);
    this.prompt();
    void this.state.change({ edit: entry }).then(() => {
      if (entry === this.entry && this.app.isShowing(this)) this.drawBoard();
    });
  }

  private drawBoard(): void {
    const { position } = this.entry;
    const { study, editor } = this.state.view;
    const [start] = study.boards;
    if (!start) return;
    const lit = litPlace(this.entry);
    const { notation, storesAreSown } = editor;
    const shown = {
      position: notation,
      storesAreSown,
      turn: position.turn,
      moves: [],
      ending: null,
    };
    this.app.stage.draw(
      {
        board: { ...start, ...countsOf(position), ...shown },
        seats: solvingSeats("bottom"),
        marks: lit ? [[lit, "chosen"]] : [],
        editable: true,
      },
      t("toMove"),
    );
  }

  private prompt(preface?: string | false): void {
    const { voice, header } = this.app.stage;
    const { position, caret } = this.entry;
    const lit = litPlace(this.entry);
    const spoken = lit && t("askCountSpoken", { place: placeName(solvingSeats("bottom"), lit) });
    const complete = t("entryComplete", { stones: totalStones(position) });
    const question = t(lit?.pit === null ? "askCount-store" : "askCount-pit");
    const shown = caret.tens > 0 ? t("askUnits", { tens: caret.tens }) : lit ? question : complete;
    voice.caption(sentences(preface, shown));
    voice.announce(sentences(preface, caret.tens > 0 ? shown : (spoken ?? shown)));
    setAttributes(this.keypad, { "aria-label": spoken ?? t("pickToChange") });
    header.show({
      title: t("setUp"),
      detail: rulesName(position.rules),
      open: () => this.openOptions(),
    });
    this.showTools(lit === undefined);
  }

  private showTools(isComplete: boolean): void {
    this.app.stage.toolbar.show([
      { action: "close", icon: "close", label: t("cancel"), run: () => this.cancel() },
      { action: "options", icon: "sliders", label: t("board"), run: () => this.openOptions() },
      {
        action: "erase",
        icon: "erase",
        label: t("erase"),
        key: "Backspace",
        repeats: true,
        run: () => this.edit(erase(this.entry)),
      },
      {
        action: "done",
        icon: "hint",
        label: t("solve"),
        primary: isComplete,
        run: () => this.finish(),
      },
    ]);
  }

  private openOptions(): void {
    openBoardOptions(this.app.client, this.entry, (entry) => this.edit(entry));
  }

  private async cancel(): Promise<void> {
    const hasChanged = await this.app.client.inOrder(async () => this.state.view.editor.changed);
    if (hasChanged && !(await confirm("discardEdits", t("questionDetail-discardEdits")))) return;
    await this.state.change("cancelEditor");
    if (this.app.isShowing(this)) this.app.close();
  }

  private async finish(): Promise<void> {
    if (this.isFinishing) return;
    this.isFinishing = true;
    try {
      // Another tab may have changed the board since, and what is solved must be what is shown.
      await this.state.change({ edit: this.entry });
      await this.state.finishEditing();
      if (this.app.isShowing(this)) this.showAnswer();
    } catch (error) {
      this.isFinishing = false;
      this.app.stage.voice.say(sentences(t("editorProblem"), causeSentence(error)));
    }
  }
}
