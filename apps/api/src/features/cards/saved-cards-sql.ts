const CARD_COLUMNS = `id, position, revision, "frontRevision", "backRevision", removed,
  "frontText", "frontHtml", "frontHint", "frontPictureId", "frontPictureNotes",
  "backText", "backHtml", "backHint", "backPictureId", "backPictureNotes"`;

interface Selection {
  /** An expression for the deck's ID. */
  deck: string;
  /** May name `id`, `position`, `removed` and `deckVersion`. */
  where: string;
  columns?: string;
  /** Takes this many, in the deck's order. */
  first?: string;
}

/** Selects cards as the deck's version has them, whatever a draft has written since. */
export function savedCardsSql({ deck, where, columns = CARD_COLUMNS, first }: Selection): string {
  const version = `(SELECT version FROM "Deck" WHERE "Deck".id = ${deck})`;
  const page = first ? `ORDER BY position LIMIT ${first}` : '';
  const wanted = `"deckId" = ${deck} AND ${where} ${page}`;
  return `
    (SELECT ${columns} FROM "Card" WHERE "deckVersion" <= ${version} AND ${wanted})
    UNION ALL
    (SELECT ${columns}
     FROM (SELECT card FROM "FormerCard" WHERE "replacedIn" > ${version} AND ${wanted}) former,
       jsonb_populate_record(NULL::"Card", former.card))
    ${page}`;
}
