// The game that reaches a date's target, played out on the board.

import type { App, Screen } from "../../app/app";
import { face } from "../../app/faces/face";
import { againstComputer } from "../../app/players";
import { pause } from "../../async";
import type { Replay } from "../../generated/Replay";
import { t } from "../../locales";
import { shortDate } from "../../locales/format";
import { ReplayCursor } from "../../stage/replay-cursor";

/** Time to take in a board, whatever the speed of the stones. */
const PAUSE_MS = 700;

export async function openTargetGame(app: App, date: string): Promise<void> {
  const replay = await app.client.searches(() => app.client.ask("watch_target", { date }));
  if (!replay) return;
  // A second tap may have asked while the first was being answered.
  app.backToGame();
  app.open(new TargetScreen(app, date, replay));
}

class TargetScreen implements Screen {
  readonly name = "target";
  private readonly cursor: ReplayCursor;
  private playing = true;

  constructor(
    private readonly app: App,
    private readonly date: string,
    replay: Replay,
  ) {
    this.cursor = new ReplayCursor(replay, 0);
  }

  enter(): void {
    this.app.stage.onChoose = () => {};
    this.goTo(this.cursor.ply, this.playing);
  }

  private get isAtEnd(): boolean {
    return this.cursor.ply === this.cursor.length;
  }

  private goTo(ply: number, playing: boolean): void {
    const { cursor } = this;
    const { stage } = this.app;
    const signal = stage.takeOver();
    cursor.goTo(ply);
    this.playing = playing && !this.isAtEnd;
    this.draw(true);
    const by = cursor.replay.boards[cursor.length]?.ending?.by ?? 0;
    if (cursor.ply === 0) stage.voice.say(t("targetOpening", { by }));
    else if (this.isAtEnd) stage.voice.say(t("targetReached", { by }));
    if (this.playing)
      void pause(PAUSE_MS, signal).then((goesOn): unknown => goesOn && this.step(true));
  }

  private async step(playing: boolean): Promise<void> {
    this.playing = playing;
    // A second press goes on from where the first one ends.
    this.draw(false);
    if (await this.cursor.advance(this.app.stage)) this.goTo(this.cursor.ply, playing);
  }

  private draw(gliding: boolean): void {
    const { app, cursor, playing, isAtEnd } = this;
    const { stage } = app;
    const bottom = { person: "named", name: t("targetPlayer") } as const;
    stage.draw(
      {
        board: { ...cursor.board, moves: [] },
        seats: { ...againstComputer(), bottom },
        faces: { top: face("medium") },
        marks: [],
      },
      t("toMove"),
      gliding,
    );
    stage.header.show({
      title: t("targetTitle"),
      detail: shortDate(this.date),
      open: () => {
        this.goTo(cursor.ply, false);
        app.go("records", "daily", this.date);
      },
    });
    stage.toolbar.show([
      { action: "close", icon: "close", label: t("close"), run: () => app.close() },
      ...cursor.tools(
        () => {
          stage.voice.caption("");
          this.goTo(cursor.ply - 1, false);
        },
        () => this.isAtEnd || this.step(false),
      ),
      {
        action: "autoplay",
        icon: playing ? "pause" : "play",
        label: t(playing ? "pause" : "watch"),
        key: "p",
        run: () => this.goTo(isAtEnd ? 0 : cursor.ply, !playing),
      },
    ]);
  }
}
