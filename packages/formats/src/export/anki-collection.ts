/** The tables of a collection in schema 11, which every Anki opens. A column is a number unless it says text. */
const TABLES = {
  col: 'crt mod scm ver dty usn ls conf:text models:text decks:text dconf:text tags:text',
  notes: 'guid:text mid mod usn tags:text flds:text sfld csum flags data:text',
  cards: 'nid did ord mod usn type queue due ivl factor reps lapses left odue odid flags data:text',
  revlog: 'cid usn ease ivl lastIvl factor time type',
};

function createTable([name, columns]: [string, string]): string {
  const typed = columns.split(' ').map((column) => {
    const [label, type = 'integer'] = column.split(':');
    return `"${label}" ${type} NOT NULL`;
  });
  return `CREATE TABLE ${name} (id integer PRIMARY KEY, ${typed.join(', ')});`;
}

export const SCHEMA = `${Object.entries(TABLES).map(createTable).join('\n')}
  CREATE TABLE graves (usn integer NOT NULL, oid integer NOT NULL, type integer NOT NULL);`;

/** Always the same, so that a second package adds no second note type. */
export const NOTE_TYPE_ID = 1_700_000_000_437;
export const DECK_ID = 1_700_000_000_438;
const DEFAULT_ID = 1;

const CSS = `.card { font-family: sans-serif; font-size: 24px; text-align: center; }
.hint { font-size: smaller; color: gray; }
img { max-width: 100%; max-height: 60vh; }`;

function noteType(fieldNames: string[], cardName: string): object {
  const [front, back, frontHint, backHint] = fieldNames;
  const side = (field = '', hint = ''): string =>
    `<div dir="auto">{{${field}}}</div>\n{{#${hint}}}<div dir="auto" class="hint">{{${hint}}}</div>{{/${hint}}}`;
  const look = { sticky: false, rtl: false, font: 'Arial', size: 20 };
  const template = { name: cardName, ord: 0, did: null, bqfmt: '', bafmt: '' };
  return {
    ...{ id: NOTE_TYPE_ID, name: 'Deckwright', type: 0, mod: 0, usn: 0, sortf: 0, did: null },
    flds: fieldNames.map((name, ord) => ({ name, ord, ...look })),
    tmpls: [
      {
        ...template,
        qfmt: side(front, frontHint),
        afmt: `{{FrontSide}}\n<hr id="answer">\n${side(back, backHint)}`,
      },
    ],
    css: CSS,
    req: [[0, 'any', [0, 2]]],
  };
}

function deck(id: number, name: string): object {
  const none = [0, 0];
  const today = { lrnToday: none, revToday: none, newToday: none, timeToday: none };
  return {
    id,
    name,
    mod: 0,
    usn: 0,
    desc: '',
    dyn: 0,
    conf: DEFAULT_ID,
    collapsed: false,
    ...today,
  };
}

/** Anki fills in its own defaults for the groups that are left empty. */
const STUDY_OPTIONS = {
  ...{ id: DEFAULT_ID, name: 'Default', mod: 0, usn: 0, maxTaken: 60, autoplay: true, timer: 0 },
  ...{ new: {}, rev: {}, lapse: {} },
};

/** The last five columns of `col`. */
export function settingsOf(title: string, fieldNames: string[], cardName: string): string[] {
  return [
    { schedVer: 2 },
    { [NOTE_TYPE_ID]: noteType(fieldNames, cardName) },
    { [DEFAULT_ID]: deck(DEFAULT_ID, 'Default'), [DECK_ID]: deck(DECK_ID, title) },
    { [DEFAULT_ID]: STUDY_OPTIONS },
    {},
  ].map((setting) => JSON.stringify(setting));
}
