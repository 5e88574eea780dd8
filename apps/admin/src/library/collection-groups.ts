/** A collection's group is the start of its title, so that whatever names it says where it is. */
const DIVIDER = ' / ';

export interface TitleParts {
  /** Empty where it is in none. */
  group: string;
  name: string;
}

export function splitTitle(title: string): TitleParts {
  const at = title.indexOf(DIVIDER);
  if (at < 0) return { group: '', name: title };
  return { group: title.slice(0, at), name: title.slice(at + DIVIDER.length) };
}

export function joinTitle({ group, name }: TitleParts): string {
  return [group.trim(), name.trim()].filter(Boolean).join(DIVIDER);
}

/** A collection called "Year 7" belongs with "Year 7 / Unit 1", and so does "year 7 / Unit 2". */
export function groupKeyOf(title: string): string {
  return (splitTitle(title).group || title).toLowerCase();
}
