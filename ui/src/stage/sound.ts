// Soft sounds, synthesised on the spot.

export type Sound = "lift" | "pit" | "store" | "capture" | "extraTurn" | "refuse" | "win" | "end";

/** Pitch in Hz, start and length in seconds, loudness. */
type Note = readonly [number, number, number, number];

function melody(pitches: number[], gap: number, loudness: number): Note[] {
  return pitches.map((pitch, index) => [pitch, index * gap, 0.45, loudness]);
}

/** A stone landing is a ring of glass over a knock of wood. */
const SOUNDS: Record<Sound, Note[]> = {
  lift: [
    [2300, 0, 0.04, 0.02],
    [2900, 0.035, 0.04, 0.016],
    [2550, 0.075, 0.05, 0.012],
  ],
  pit: [
    [2150, 0, 0.055, 0.04],
    [3400, 0, 0.03, 0.015],
    [310, 0, 0.07, 0.11],
  ],
  store: [
    [1650, 0, 0.1, 0.045],
    [2750, 0, 0.05, 0.018],
    [205, 0, 0.12, 0.14],
  ],
  capture: melody([392, 494, 587], 0.07, 0.06),
  extraTurn: melody([659, 880], 0.09, 0.05),
  refuse: [[165, 0, 0.12, 0.09]],
  win: melody([523, 659, 784, 1047], 0.11, 0.06),
  end: melody([440, 349], 0.16, 0.05),
};

/** Closer than this, landings would merge into a buzz. */
const LEAST_GAP_S = 0.035;
const REST_MS = 4000;

export class Speaker {
  private context: AudioContext | undefined;
  private lastPlayed = Number.NEGATIVE_INFINITY;
  private restTimer: number | undefined;

  /** Browsers allow audio only from a gesture, so call this from one. */
  wake(): void {
    if (!("AudioContext" in window)) return;
    // On iOS an ambient session mixes with the player's music; the default would stop it.
    const { audioSession } = navigator as Navigator & { audioSession?: { type: string } };
    if (audioSession) audioSession.type = "ambient";
    this.context ??= new AudioContext();
    this.keepAwake(this.context);
  }

  play(sound: Sound): void {
    const { context } = this;
    if (!context) return;
    this.keepAwake(context);
    const now = context.currentTime;
    const isLanding = sound === "pit" || sound === "store";
    // A stopped context's clock stands still, which also keeps its sounds from piling up.
    if (now - this.lastPlayed < LEAST_GAP_S && (isLanding || context.state !== "running")) return;
    this.lastPlayed = now;
    const detune = isLanding ? 0.93 + Math.random() * 0.14 : 1;
    for (const [pitch, delay, length, loudness] of SOUNDS[sound]) {
      const start = now + delay;
      const tone = new OscillatorNode(context, { frequency: pitch * detune });
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(loudness, start + 0.003);
      envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
      tone.connect(envelope).connect(context.destination);
      tone.onended = () => envelope.disconnect();
      tone.start(start);
      tone.stop(start + length);
    }
  }

  /** A running context drains the battery even in silence. */
  private keepAwake(context: AudioContext): void {
    // A device with no audio output refuses both; the game then goes on without sound.
    const carryOn = (): void => {};
    if (context.state !== "running") context.resume().catch(carryOn);
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => context.suspend().catch(carryOn), REST_MS);
  }
}
