// Numbers, lists and dates, as the language in use writes them.

/** Chromium had the week as a property before it became a method. Firefox has neither. */
type WithWeek = Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo };
type WeekInfo = { firstDay: number };

const MONDAY = 1;

let locale: WithWeek;

/**
 * The region of `systemTag` decides the order of a date and the first day of a week. The digits
 * are those of the board, and the calendar is Daily's.
 */
export function formatFor(tag: string, systemTag: string): void {
  const { region } = new Intl.Locale(systemTag);
  locale = new Intl.Locale(tag, { region, numberingSystem: "latn", calendar: "gregory" });
}

export function signed(margin: number): string {
  return margin.toLocaleString(`${locale}`, { signDisplay: "exceptZero" }).replace("-", "−");
}

export function list(items: readonly (string | number)[]): string {
  return new Intl.ListFormat(`${locale}`, { style: "narrow" }).format(items.map(String));
}

export function equalIgnoringCase(one: string, other: string): boolean {
  return one.localeCompare(other, `${locale}`, { sensitivity: "accent" }) === 0;
}

/** Which of the language's endings "1st", "2nd" and so on takes. */
export function ordinalForm(number: number): Intl.LDMLPluralRule {
  return new Intl.PluralRules(`${locale}`, { type: "ordinal" }).select(number);
}

/** Dates are UTC dates, and must not shift with the device's time zone. */
export function formatDate(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(`${locale}`, { ...options, timeZone: "UTC" });
}

export function shortDate(date: string): string {
  return formatDate(date, { day: "numeric", month: "short", year: "numeric" });
}

/** From 1, Monday, to 7, Sunday. */
export function firstWeekday(): number {
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
}
