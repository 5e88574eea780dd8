/** "1,200". */
export function figure(amount: number): string {
  return amount.toLocaleString('en');
}

/** "1 card", "1,200 cards". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

/** What someone made outlives their account. */
export function nameOf(person: { name: string } | null): string {
  return person?.name ?? 'A former member';
}

export function date(time: string): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium' });
}

export function dateAndTime(time: string): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

const minute = 60_000;
const hour = 60 * minute;
const day = 24 * hour;
const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

/** "just now", "5 minutes ago", "yesterday", and after a week the date. */
export function timeAgo(time: string, now = Date.now()): string {
  const past = now - Date.parse(time);
  if (past < minute) return 'just now';
  if (past < hour) return relative.format(-Math.floor(past / minute), 'minute');
  if (past < day) return relative.format(-Math.floor(past / hour), 'hour');
  if (past < 7 * day) return relative.format(-Math.round(past / day), 'day');
  return date(time);
}
