/** Where to go after signing in: the path asked for if it is on this site, and otherwise the library. */
export function ownPath(next: string | null, origin: string): string {
  if (!next?.startsWith('/') || !URL.canParse(next, origin)) return '/';
  const url = new URL(next, origin);
  // "/.//host" is on this site, but its path alone would name another.
  if (url.origin !== origin || url.pathname.startsWith('//')) return '/';
  return url.pathname + url.search;
}
