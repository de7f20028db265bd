// What the worker offers to the page.

/** The time and fresh randomness, which the page gives with every call. */
export interface Now {
  unixMs: number;
  entropy: bigint;
}

export interface WorkerApi {
  /** Resolves once the module has loaded. Any later answer shows that the worker still lives. */
  ping(): Promise<void>;
  /** Reports each time that this worker has replaced the stored save. */
  onSaved(listener: () => void): void;
  /** The worker before this one was lost with changes that it had not stored. */
  noteUnsavedLost(): Promise<void>;
  /**
   * Arguments and reply are JSON text. So is a refusal, which is thrown as a string. After any other
   * error the worker's memory cannot be trusted.
   */
  call(command: string, args: string, now: Now): Promise<string>;
  stop(): Promise<void>;
  loadEngineData(): Promise<void>;
}
