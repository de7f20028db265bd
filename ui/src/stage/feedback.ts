// What the player hears and feels.

import type { MoveEvent } from "../generated/MoveEvent";
import type { Preferences } from "../generated/Preferences";
import type { Host, Touch } from "../host/host";
import type { Sound } from "./score";
import { Speaker } from "./sound";

const TOUCHES: Partial<Record<Sound, Touch>> = {
  lift: "light",
  store: "light",
  refuse: "light",
  capture: "firm",
  extraTurn: "firm",
  win: "firm",
  medal: "firm",
};

const LEAST_TOUCH_GAP_MS = 80;

function soundOf(event: MoveEvent): Sound | undefined {
  if (event.kind === "drop") return event.into.pit === null ? "store" : "pit";
  const { kind } = event;
  return kind === "lift" || kind === "capture" || kind === "extraTurn" ? kind : undefined;
}

export class Feedback {
  private readonly speaker = new Speaker();
  private lastTouch = 0;
  private gestured = false;

  constructor(
    private readonly host: Host,
    private readonly preferences: () => Preferences,
  ) {
    const wake = (): void => {
      this.gestured = true;
      if (preferences().sound) this.speaker.wake();
    };
    for (const gesture of ["pointerup", "keyup"])
      addEventListener(gesture, wake, { capture: true });
  }

  of(event: MoveEvent): void {
    const sound = soundOf(event);
    if (sound) this.give(sound);
  }

  give(sound: Sound): void {
    if (!this.gestured || document.hidden) return;
    const preferences = this.preferences();
    if (preferences.sound) this.speaker.play(sound, preferences.material);
    const touch = TOUCHES[sound];
    if (touch && preferences.haptics && performance.now() - this.lastTouch > LEAST_TOUCH_GAP_MS) {
      this.lastTouch = performance.now();
      this.host.vibrate?.(touch);
    }
  }
}
