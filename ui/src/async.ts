// Putting work in order, and cancelling it. Whatever can come too late is given an AbortSignal.

/** Gives a function that runs each job once those before it have ended, however they ended. */
export function queue(): <T>(job: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}

/** A series of tasks, of which only the latest is wanted. */
export class Latest {
  private controller = new AbortController();

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** Aborts the task so far, and gives the next one's signal. */
  next(): AbortSignal {
    this.controller.abort();
    this.controller = new AbortController();
    return this.signal;
  }
}

/** False, and at once, if `signal` aborts. */
export async function pause(ms: number, signal: AbortSignal): Promise<boolean> {
  if (signal.aborted) return false;
  await new Promise((resume) => {
    setTimeout(resume, ms);
    signal.addEventListener("abort", resume);
  });
  return !signal.aborted;
}

/** Ignores calls that come while one is under way, as from a second tap. */
export function oneAtATime<Args extends unknown[]>(
  task: (...args: Args) => Promise<unknown>,
): (...args: Args) => void {
  let running: Promise<unknown> | undefined;
  return (...args) => {
    running ??= task(...args).finally(() => (running = undefined));
  };
}
