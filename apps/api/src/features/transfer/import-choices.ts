import type { Choices } from '@deckwright/formats';
import type { DeckImportInput } from './import-input';

/** Clients send null for what they leave open, except that a null hint or section column means none. */
export function choicesIn(input: DeckImportInput): Choices {
  return {
    hasHeader: input.hasHeader ?? undefined,
    headerRow: input.headerRow ?? undefined,
    rowsTaken: input.rowsTaken ?? undefined,
    rowsLeftOut: input.rowsLeftOut ?? undefined,
    frontColumn: input.frontColumn ?? undefined,
    backColumn: input.frontsOnly ? null : (input.backColumn ?? undefined),
    frontHintColumn: input.frontHintColumn,
    backHintColumn: input.backHintColumn,
    sectionColumn: input.sectionColumn,
    sideBySide: input.sideBySide ?? undefined,
    deckEach: input.deckEach ?? undefined,
    convertTex: input.convertTex ?? undefined,
    columnSeparator: input.columnSeparator ?? undefined,
    rowSeparator: input.rowSeparator ?? undefined,
    encoding: input.encoding ?? undefined,
    sheet: input.sheet ?? undefined,
  };
}

/** What to merge into any input, so that it makes these choices. */
export function inputFor(choices: Choices): Record<string, unknown> {
  return {
    ...(choices.hasHeader !== undefined && { headerRow: null }),
    ...(choices.backColumn !== undefined && { frontsOnly: choices.backColumn === null }),
    ...choices,
  };
}
