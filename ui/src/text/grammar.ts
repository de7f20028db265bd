// Plurals, signs, dates and persons.

import type { Side } from "../generated/Side";

export const LOCALE = "en";

const plurals = new Intl.PluralRules(LOCALE);

export interface Player {
  name: string;
  /** Addressed in the second person. */
  isYou: boolean;
}

export type Seats = Record<Side, Player>;

export function counted(count: number, one: string, other: string): string {
  return `${count} ${plurals.select(count) === "one" ? one : other}`;
}

export function stones(count: number): string {
  return counted(count, "stone", "stones");
}

export function signed(margin: number): string {
  return margin === 0 ? "±0" : `${margin > 0 ? "+" : "−"}${Math.abs(margin)}`;
}

/** "Your" or "Ada's". */
export function whose({ name, isYou }: Player): string {
  return isYou ? "Your" : `${name}'s`;
}

/** "You win" or "Ada wins". */
export function does({ name, isYou }: Player, youDo: string, theyDo: string): string {
  return `${name} ${isYou ? youDo : theyDo}`;
}

/** Dates are UTC dates, and must not shift with the device's time zone. */
export function formatDate(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(LOCALE, { ...options, timeZone: "UTC" });
}

export function shortDate(date: string): string {
  return formatDate(date, { day: "numeric", month: "short", year: "numeric" });
}

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
