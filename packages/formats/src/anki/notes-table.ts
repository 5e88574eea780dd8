import { joinBlocks, type ForeignContent, type Wording } from '@deckwright/deck';
import { cellOfContent, type FindPicture } from '../cell-of-runs';
import { say } from '../messages';
import type { ColumnRoles } from '../reading';
import type { Row, Table } from '../table';
import { TextAllowance } from '../text-allowance';
import { NoteTypeReader, type NoteSides, type Role } from './note-sides';
import { isImageOcclusion } from './read-note';
import type { Collection } from './read-notes';
import { sectionsOf } from './subdecks';

const ROLES: Role[] = ['frontColumn', 'backColumn', 'frontHintColumn', 'backHintColumn'];

/** The field that is this part of every card, just as it stands. */
function soleField(notes: NoteSides[], role: Role): number | undefined {
  const field = notes.find((note) => note[role].length > 0)?.[role][0]?.field ?? 0;
  const isSole = ({ fields, [role]: parts }: NoteSides): boolean => {
    const own = fields[field];
    return parts.length === 0
      ? !own || own.runs.length + own.pictures.length === 0
      : parts.length === 1 && parts[0]?.content === own;
  };
  return notes.every(isSole) ? field : undefined;
}

function joined(note: NoteSides, role: Role): ForeignContent {
  const parts = note[role].map(({ content }) => content);
  const lines = parts.filter(({ runs }) => runs.length > 0);
  return {
    ...joinBlocks(lines.map((content) => ({ kind: 'paragraph', ...content }))),
    pictures: parts.flatMap(({ pictures }) => pictures),
  };
}

/**
 * A row a note, and a column a field. A part of the card that is not one field throughout, because
 * a template shows several or the note types differ, gets a column of its own after the fields.
 */
export function notesTable(
  { notes, types }: Collection,
  findPicture: FindPicture,
  word: Wording,
): Table {
  const ofType = new Map([...types.keys()].map((id): [string, string[][]] => [id, []]));
  for (const { type, fields } of notes) ofType.get(type)?.push(fields);
  const readers = new Map(
    [...types].map(([id, type]) => [
      id,
      new NoteTypeReader(type, ofType.get(id) ?? [], word(say.backColumn())),
    ]),
  );
  const read = notes.map(({ fields, type, firstCard }) =>
    isImageOcclusion(fields) ? undefined : readers.get(type)?.read(fields, firstCard),
  );
  const printable = read.filter((note) => note !== undefined);
  const width = printable.reduce((most, { fields }) => Math.max(most, fields.length), 0);
  const namings = [...readers.values()].map(({ fieldNames }) => fieldNames);
  const columnNames = Array.from({ length: width }, (_, field) => {
    const names = new Set(namings.flatMap((all) => all[field] ?? []));
    return names.size === 1 ? [...names].join() : '';
  });

  const roles: Partial<ColumnRoles> = {};
  const gathered: Role[] = [];
  for (const role of ROLES) {
    const isShown = printable.some((note) => note[role].length > 0);
    roles[role] = isShown ? soleField(printable, role) : null;
    if (roles[role] !== undefined) continue;
    roles[role] = columnNames.push(word(say[role]())) - 1;
    gathered.push(role);
  }
  const onCards = new Set(
    printable.flatMap((note) => gathered.flatMap((role) => note[role].map(({ field }) => field))),
  );

  const { title, sections } = sectionsOf(notes.map(({ deck }) => deck));
  const rows: Row[] = [];
  const allowance = new TextAllowance();
  read.forEach((note, index) => {
    const row: Row = { number: index + 1, cells: [], section: sections[index] };
    if (!note) return allowance.addRow(rows, { ...row, unprintable: 'IMAGE_OCCLUSION' });
    row.cells = note.fields.map((content) => cellOfContent(content, findPicture));
    gathered.forEach((role, place) => {
      row.cells[width + place] = cellOfContent(joined(note, role), findPicture);
    });
    allowance.addRow(rows, row);
  });
  const metadataColumns = [...onCards].filter((field) => !Object.values(roles).includes(field));
  return { rows, title, columnNames, roles, metadataColumns, keepsLook: true };
}
