import { withFurtherMeanings } from '../guessing/further-meanings';
import { guessLayout, otherSides, type TableLayout } from '../guessing/guess-layout';
import { withFormsJoined, withMeaningsJoined, withSumsJoined } from '../guessing/joined-sides';
import type { Reworked } from '../guessing/reworked';
import { withOptionRowsJoined } from '../quiz/option-rows';
import { withAnswersSpeltOut } from '../quiz/spell-out-answers';
import type { Choices } from '../reading';
import type { Table } from '../table';

const REWORKINGS = [
  withOptionRowsJoined,
  withAnswersSpeltOut,
  withSumsJoined,
  withFormsJoined,
  withMeaningsJoined,
  withFurtherMeanings,
];

function rework(table: Table, layout: TableLayout): Reworked | undefined {
  if (table.roles || layout.isOurs || layout.groups) return undefined;
  for (const reworking of REWORKINGS) {
    const reworked = reworking(table, layout);
    if (reworked) return reworked;
  }
  return undefined;
}

/** The table with each side of its cards in one column, and its layout. */
export function layOut(written: Table, choices: Choices): { table: Table; layout: TableLayout } {
  const asWritten = guessLayout(written, choices);
  const { table, otherBack } = rework(written, asWritten) ?? {};
  if (!table) return { table: written, layout: asWritten };
  const layout = guessLayout(table, choices);
  if (otherBack === undefined || choices.backColumn !== undefined) return { table, layout };
  const doubt = otherSides(layout.roles, { ...layout.roles, backColumn: otherBack }, layout.names);
  return { table, layout: { ...layout, doubt } };
}
