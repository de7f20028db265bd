// Plays beats one after another, by the clock. It asks for no frame while it has nothing to play.

export interface Beat {
  ms: number;
  /** Called as the beat starts. `live` is false when it is being skipped, and should make no sound. */
  begin(live: boolean): Motion;
}

export interface Motion {
  frame?(progress: number): void;
  end?(live: boolean): void;
}

const HURRY = 6;

/** After a stall the animation goes on from where it was, so that no stone seems to jump. */
const LONGEST_FRAME_MS = 100;

export class Timeline {
  private beats: Beat[] = [];
  private motion: Motion | undefined;
  private elapsed = 0;
  private rate = 1;
  private lastFrame = 0;
  private request = 0;
  private done: (() => void) | undefined;

  get running(): boolean {
    return this.done !== undefined;
  }

  /** Resolves once every beat has ended, whether played or skipped. */
  play(beats: Beat[], rate: number): Promise<void> {
    this.finish();
    return new Promise((resolve) => {
      this.done = resolve;
      this.beats = beats;
      this.rate = rate;
      this.elapsed = 0;
      this.lastFrame = performance.now();
      if (Number.isFinite(rate)) this.tick(this.lastFrame);
      else this.finish();
    });
  }

  hurry(): void {
    this.rate = Math.max(this.rate, HURRY);
  }

  /** Skips to the end. */
  finish(): void {
    cancelAnimationFrame(this.request);
    this.advance(Number.POSITIVE_INFINITY, false);
  }

  private readonly tick = (now: number): void => {
    const passed = Math.min(Math.max(now - this.lastFrame, 0), LONGEST_FRAME_MS);
    this.lastFrame = now;
    this.advance(this.elapsed + passed * this.rate, true);
    if (this.running) this.request = requestAnimationFrame(this.tick);
  };

  private advance(elapsed: number, live: boolean): void {
    this.elapsed = elapsed;
    for (let beat = this.beats[0]; beat; beat = this.beats[0]) {
      this.motion ??= beat.begin(live);
      if (this.elapsed < beat.ms) {
        this.motion.frame?.(this.elapsed / beat.ms);
        return;
      }
      this.motion.end?.(live);
      this.motion = undefined;
      this.elapsed -= beat.ms;
      this.beats.shift();
    }
    this.done?.();
    this.done = undefined;
  }
}
