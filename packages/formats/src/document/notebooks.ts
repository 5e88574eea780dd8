// What notebooks such as Obsidian, and their flashcard plug-ins, write round a list.

/** A website's generator has this too. */
const FRONT_MATTER =
  /^---\n(?=(?:.+\n){0,9}?(?:title|date|tags|layout|created|author|aliases) ?:)(?:.*\n){1,40}?(?:---|\.\.\.)(?=\n)/;
const REVIEW_DATA = /<!--(?:SR|ID):[^<>]{0,200}-->|^TARGET DECK:.*/gm;
/** With the name of Anki's note type below it. */
const START_OF_NOTE = /^START *\n.*(?=\n)/gm;
const END_OF_NOTE = /^END *$/gm;

/** Its lines stay, so that the others keep their numbers. */
export function withoutMetadata(text: string): string {
  const bare = text
    .replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''))
    .replace(REVIEW_DATA, '');
  const hasNotes = [START_OF_NOTE, END_OF_NOTE].every(
    (line) => (bare.match(line)?.length ?? 0) > 1,
  );
  return hasNotes ? bare.replace(START_OF_NOTE, '=====\n').replace(END_OF_NOTE, '') : bare;
}
