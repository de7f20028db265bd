// Four lessons on the real board. They touch no saved game.

import type { App, Screen } from "../app";
import type { Study } from "../generated/Study";
import { buttonRow, iconButton, textButton } from "../kit/controls";
import { html } from "../kit/dom";
import { AGAINST_COMPUTER } from "../players";
import { RULE_SETS } from "../rule-sets";
import { openHelp } from "../sheets/help";
import { text } from "../text";

const LESSONS = [
  { words: text.lessons.sow, position: "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b", pit: 5 },
  { words: text.lessons.extraTurn, position: "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b", pit: 3 },
  { words: text.lessons.capture, position: "0,2,0,0,3,1:14/2,1,6,2,0,3:14/b", pit: 2 },
  { words: text.lessons.sweep, position: "0,0,0,0,0,2:26/1,0,2,0,1,0:16/b", pit: 6 },
];

export function tutorialOffer(app: App, onDeclined: () => void): HTMLElement {
  const answer = (then: () => void) => async (): Promise<void> => {
    await app.client.prefer(() => ({ tutorialOffered: true }));
    then();
  };
  return html(
    "div",
    { class: "offer" },
    html("span", {}, text.tutorialOffer),
    textButton(
      "tutorial",
      text.takeTutorial,
      answer(() => app.open(new TutorialScreen(app))),
    ),
    iconButton("no-tutorial", "close", text.declineTutorial, answer(onDeclined)),
  );
}

export class TutorialScreen implements Screen {
  readonly name = "tutorial";
  private left = new AbortController().signal;

  constructor(private readonly app: App) {}

  enter(left: AbortSignal): void {
    this.left = left;
    this.app.stage.toolbar.show([
      { action: "close", icon: "close", label: text.leaveTutorial, run: () => this.app.close() },
    ]);
    void this.teach(0);
  }

  private async teach(index: number): Promise<void> {
    const { client, stage } = this.app;
    const lesson = LESSONS[index];
    if (!lesson) return this.app.backToGame();
    const rules = RULE_SETS.classic;
    stage.setWaiting(true);
    const line = { position: lesson.position, moves: String(lesson.pit), rules };
    const study = await client.ask("study", { line });
    const before = study?.boards[0];
    if (!before || this.left.aborted) return;

    const detail = text.lessonOf(index + 1, LESSONS.length);
    stage.seats.showHeading({
      title: text.tutorial,
      detail,
      open: () => openHelp(this.app, rules),
    });
    this.explain(index, false);
    const moves = before.moves.filter(({ from }) => from.pit === lesson.pit);
    const marks = moves.map(({ from }) => [from, "hint"] as const);
    stage.draw(
      { board: { ...before, moves }, seats: AGAINST_COMPUTER, marks },
      text.yourTurn,
      true,
    );
    stage.voice.caption("");
    stage.onChoose = () => this.demonstrate(index, study);
    stage.setWaiting(false);
  }

  private async demonstrate(index: number, { events, boards: [, after] }: Study): Promise<void> {
    const { stage } = this.app;
    await stage.animate(events.flat(), false);
    if (!after || this.left.aborted) return;
    stage.draw({ board: { ...after, moves: [] }, seats: AGAINST_COMPUTER }, "");
    this.explain(index, true).focus({ preventScroll: true });
  }

  /** Returns the button that leads on. */
  private explain(index: number, done: boolean): HTMLElement {
    const { stage } = this.app;
    const words = LESSONS[index]?.words ?? text.lessons.sow;
    const sentence = done ? words.after : words.before;
    const label = index + 1 === LESSONS.length ? text.startPlaying : text.next;
    const next = textButton("next", label, () => this.teach(index + 1), "primary");
    next.setAttribute("aria-disabled", String(!done));
    const card = [html("h2", {}, words.title), html("p", {}, sentence), buttonRow(next)];
    stage.showPanel(html("div", { class: "lesson card" }, ...card));
    stage.voice.announce(sentence);
    return next;
  }
}
