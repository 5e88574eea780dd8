import { currentLocale } from './locale';
import { texts } from './texts';

/** For a number that stands alone. One in a sentence is formatted by its pattern. */
export function figure(amount: number): string {
  return amount.toLocaleString(currentLocale());
}

/** "Ann, Ben and Cy". */
export function listOf(items: string[]): string {
  return new Intl.ListFormat(currentLocale()).format(items);
}

/** Facts that each stand alone, on one line. */
export function sideBySide(...facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}

export function byLabel(a: { label: string }, b: { label: string }): number {
  return a.label.localeCompare(b.label, currentLocale());
}

export function date(time: string): string {
  return new Date(time).toLocaleString(currentLocale(), { dateStyle: 'medium' });
}

/** "Monday 5 January". */
export function weekdayAndDate(time: number): string {
  return new Date(time).toLocaleString(currentLocale(), {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
  });
}

export function dateAndTime(time: string): string {
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return new Date(time).toLocaleString(currentLocale(), style);
}

/** "07:00". */
export function hourOfDay(hour: number): string {
  const style = { timeStyle: 'short', timeZone: 'UTC' } as const;
  return new Date(hour * HOUR).toLocaleString(currentLocale(), style);
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "just now", "5 minutes ago", "yesterday", and after a week the date. */
export function timeAgo(time: string, now = Date.now()): string {
  const past = now - Date.parse(time);
  if (past < MINUTE) return texts.justNow();
  const relative = new Intl.RelativeTimeFormat(currentLocale(), { numeric: 'auto' });
  if (past < HOUR) return relative.format(-Math.floor(past / MINUTE), 'minute');
  if (past < DAY) return relative.format(-Math.floor(past / HOUR), 'hour');
  if (past < 7 * DAY) return relative.format(-Math.round(past / DAY), 'day');
  return date(time);
}
