// Soft sounds, synthesised on the spot.

import type { Material } from "../generated/Material";
import { type Note, notesOf, type Sound } from "./score";

/** Closer than this, landings would merge into a buzz. */
const LEAST_GAP_S = 0.035;
const REST_MS = 4000;
const NOISE_BAND_Q = 2;

function whiteNoise({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: 4096, sampleRate });
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  return buffer;
}

export class Speaker {
  private context: AudioContext | undefined;
  private noise: AudioBuffer | undefined;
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

  play(sound: Sound, material: Material): void {
    const { context } = this;
    if (!context) return;
    this.keepAwake(context);
    const now = context.currentTime;
    const isLanding = sound === "pit" || sound === "store";
    // A stopped context's clock stands still, which also keeps its sounds from piling up.
    if (now - this.lastPlayed < LEAST_GAP_S && (isLanding || context.state !== "running")) return;
    this.lastPlayed = now;
    const detune = isLanding ? 0.93 + Math.random() * 0.14 : 1;
    for (const note of notesOf(sound, material)) this.strike(context, note, now, detune);
  }

  private strike(context: AudioContext, note: Note, now: number, detune: number): void {
    const [kind, pitch, delay, length, loudness] = note;
    const [frequency, start] = [pitch * detune, now + delay];
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(loudness, start + 0.003);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
    this.noise ??= whiteNoise(context);
    const source =
      kind === "tone"
        ? new OscillatorNode(context, { frequency })
        : new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    const shaped =
      kind === "tone"
        ? source
        : source.connect(
            new BiquadFilterNode(context, { type: "bandpass", frequency, Q: NOISE_BAND_Q }),
          );
    shaped.connect(envelope).connect(context.destination);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(start + length);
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
