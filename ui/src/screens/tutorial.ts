// Four lessons on the real board. They touch no saved game.

import type { App, Screen } from "../app";
import type { Study } from "../generated/Study";
import { iconButton, textButton } from "../kit/controls";
import { html } from "../kit/dom";
import { AGAINST_COMPUTER } from "../players";
import { CLASSIC_START } from "../rule-sets";
import { openHelp } from "../sheets/help";
import { text } from "../text";

type Words = typeof text.lessons.sow;

const LESSONS = [
  { words: text.lessons.sow, position: CLASSIC_START.position, pit: 5 },
  { words: text.lessons.extraTurn, position: CLASSIC_START.position, pit: 3 },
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
    void this.teach(0);
  }

  private async teach(index: number): Promise<void> {
    const { client, stage } = this.app;
    const lesson = LESSONS[index];
    if (!lesson) return this.app.backToGame();
    const { rules } = CLASSIC_START;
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
    this.explain(index, lesson.words, false);
    const moves = before.moves.filter(({ from }) => from.pit === lesson.pit);
    const marks = moves.map(({ from }) => [from, "hint"] as const);
    stage.draw(
      { board: { ...before, moves }, seats: AGAINST_COMPUTER, marks },
      text.yourTurn,
      true,
    );
    stage.voice.caption("");
    stage.onChoose = () => this.demonstrate(index, lesson.words, study);
    stage.setWaiting(false);
  }

  private async demonstrate(
    index: number,
    words: Words,
    { events, boards: [, after] }: Study,
  ): Promise<void> {
    const { stage } = this.app;
    await stage.animate(events.flat(), false);
    if (!after || this.left.aborted) return;
    stage.draw({ board: { ...after, moves: [], turn: null }, seats: AGAINST_COMPUTER }, "");
    stage.voice.caption("");
    this.explain(index, words, true);
  }

  private explain(index: number, { title, before, after }: Words, done: boolean): void {
    const { app } = this;
    const sentence = done ? after : before;
    app.stage.showPanel(
      html("div", { class: "lesson card" }, html("h2", {}, title), html("p", {}, sentence)),
    );
    app.stage.voice.announce(sentence);
    const label = index + 1 === LESSONS.length ? text.startPlaying : text.next;
    app.stage.toolbar.show([
      { action: "close", icon: "close", label: text.leaveTutorial, run: () => app.close() },
      {
        action: "next",
        icon: "next",
        label,
        enabled: done,
        urged: done,
        run: () => this.teach(index + 1),
      },
    ]);
  }
}
