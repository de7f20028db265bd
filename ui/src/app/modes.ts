// What a mode with a feature of its own adds to the screens that every game shares.

import type { GameResult } from "../generated/GameResult";
import type { Mode } from "../generated/Mode";
import type { View } from "../generated/View";
import type { Child } from "../kit/dom";

/** `App` is a parameter, since the app holds these. Each is used while the mode is on the board. */
export interface ModeHooks<App> {
  heading?(view: View): { detail: string; aside: string };
  /** The caption before the first move, or under the result. */
  caption?(app: App): Child;
  /** What `caption` tells of that can change while the board stays as it is. */
  captionFacts?(view: View): unknown;
  /** Whether `caption` holds an offer, which no advice may cover. */
  hasOffer?(view: View): boolean;
  /** The result's card below its title. */
  result?(app: App, result: GameResult, review: HTMLElement): Child[];
  /** Said of a result in place of the tally. */
  standing?(view: View): string;
  /** Its part of Choose a game. */
  options?(app: App): Child[];
  /** The board is drawn, and the engine can be used for as long as `isFree`. */
  onIdle?(app: App, isFree: () => boolean): void;
  /** It was picked in Choose a game, or by `link`. */
  onOpen?(app: App, link?: string): Promise<void>;
  /** The player has come back to its game. */
  onResume?(app: App): Promise<void>;
}

export type Modes<App> = Partial<Record<Mode, ModeHooks<App>>>;
