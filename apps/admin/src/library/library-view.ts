import { useSearchParams } from 'next/navigation';

/** What the library shows, all of it in the address. All but `q` and the filters name a place. */
export type LibraryView = Partial<
  Record<'view' | 'school' | 'group' | 'collection' | 'q' | Filter, string>
>;

export const filters = ['tag', 'language', 'author'] as const;
type Filter = (typeof filters)[number];

export function useLibraryView(): LibraryView {
  return Object.fromEntries(useSearchParams());
}

export function libraryPath(view: LibraryView): string {
  const query = new URLSearchParams(Object.entries(view).filter(([, value]) => value)).toString();
  return query ? `/?${query}` : '/';
}

/** Narrowing the list takes no step in the browser's history, and asks nothing of the router. */
export function narrow(change: LibraryView): void {
  const view = Object.fromEntries(new URLSearchParams(location.search));
  history.replaceState(null, '', libraryPath({ ...view, ...change }));
}

export function isNarrowed(view: LibraryView): boolean {
  return !!view.q?.trim() || filters.some((filter) => view[filter]);
}
