// What the kill test needs of a shell, be it the app's window or a browser.

export interface Running {
  /** Runs a function in the page. */
  evaluate<A, T>(run: (argument: A) => T, argument?: A): Promise<Awaited<T>>;
  /** Calls a command of the page's own session. */
  call(command: string, args?: object): Promise<unknown>;
  reload(): Promise<unknown>;
}

export interface Shell {
  launch(): Promise<Running>;
  /** Ends all of its processes at once, as a phone does. */
  kill(): Promise<void>;
}
