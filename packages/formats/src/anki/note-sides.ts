import { deckLimits, wordsOf, type ForeignContent } from '@deckwright/deck';
import type { ColumnRoles } from '../reading';
import type { Readings } from './field-markup';
import { kindsOfFields, type FieldKind } from './field-kinds';
import { folded, openCloze, readField } from './read-note';
import { readFormat, type Placement, type Template } from './template';

export interface NoteType {
  fieldNames: string[];
  templates: Template[];
}

/** What a card shows of a field. */
export interface Part {
  field: number;
  content: ForeignContent;
}

export type Role = keyof ColumnRoles;

/** A note's fields, and the parts of the card that Anki makes of it. */
export interface NoteSides extends Record<Role, Part[]> {
  fields: ForeignContent[];
}

type Shown = Part & { isHint: boolean };
type Card = { question: Placement[]; answer: Placement[] };

const has = ({ filters }: Placement, filter: string): boolean => filters.includes(filter);
const isFilled = ({ runs, pictures }: ForeignContent): boolean => runs.length + pictures.length > 0;
const plainly = (field: number, readings?: Readings): Placement => ({
  field,
  readings,
  filters: [],
  conditions: [],
});

function cardOf(template: Template, fieldNames: string[]): Card {
  const question = readFormat(template.question, fieldNames);
  // A box to type the answer in shows it only afterwards.
  const typed = question.filter((placement) => has(placement, 'type'));
  return {
    question: question.filter((placement) => !has(placement, 'type')),
    answer: [...typed, ...readFormat(template.answer, fieldNames)],
  };
}

function contentOf(written: string, placement: Placement): ForeignContent {
  if (has(placement, 'img') && written.trim() !== '')
    return { ...readField(''), pictures: [written.trim()] };
  return readField(
    has(placement, 'tex') && written ? `[$]${written}[/$]` : written,
    placement.readings,
  );
}

/** The first part always, and then those that add something, while the card is still easy to read. */
function fitting(parts: Part[]): Part[] {
  if (parts.length < 2) return parts;
  const said = new Set<string>();
  let room = deckLimits.charactersOnFace / 2;
  return parts.filter(({ content }, index) => {
    const { text } = wordsOf(content.runs);
    if (said.has(text)) return content.pictures.length > 0;
    said.add(text);
    room -= text.length + 1;
    return index === 0 || room >= 0 || text === '';
  });
}

/** The words come first. What the question has beside them is its hint. */
function arranged(parts: Shown[], kinds: Map<number, FieldKind>, isQuestion: boolean): Shown[] {
  const kindOf = ({ field, content, isHint }: Shown): FieldKind | undefined =>
    isHint || content.pictures.length > 0 ? undefined : kinds.get(field);
  if (!parts.some((part) => kindOf(part) === 'WORDS')) return parts;
  const isBeside = (part: Shown): boolean =>
    kindOf(part) === 'LABEL' || (isQuestion && kindOf(part) === 'READING');
  return [
    ...parts.filter((part) => !isBeside(part) && kindOf(part) !== 'FILING'),
    ...parts.filter(isBeside).map((part) => ({ ...part, isHint: isQuestion })),
  ];
}

/** Reads the notes of one type by its templates. */
export class NoteTypeReader {
  readonly fieldNames: string[];
  private readonly cards: Card[];
  private readonly clozeField: number | undefined;
  /** How each field is read for its own column. */
  private readonly columns: Placement[] = [];
  private readonly kinds: Map<number, FieldKind>;

  constructor({ fieldNames, templates }: NoteType, notes: string[][], nameOfAnswer: string) {
    const cards = templates.map((template) => cardOf(template, fieldNames));
    const cloze = cards[0]?.question.find((placement) => has(placement, 'cloze'));
    this.clozeField = cloze?.field;
    this.fieldNames = cloze
      ? [fieldNames[cloze.field] ?? '', nameOfAnswer, ...fieldNames.toSpliced(cloze.field, 1)]
      : fieldNames;
    const byPlace = {
      question: [plainly(0, cloze?.readings)],
      answer: [plainly(1, cloze?.readings)],
    };
    const shown = cards.some(({ question }) => question.length > 0);
    this.cards = shown && !cloze ? cards : [byPlace];
    for (const placement of this.cards.flatMap(({ question, answer }) => [...question, ...answer]))
      this.columns[placement.field] ??= placement;
    const hasSeveral = this.columns.filter(Boolean).length > 2;
    this.kinds = kindsOfFields(hasSeveral ? notes : [], fieldNames);
  }

  /** By the first of the note's cards that shows a question. One that only plays a sound does not. */
  read(note: string[], firstCard: number): NoteSides {
    const written = this.clozeField === undefined ? folded(note) : openCloze(note, this.clozeField);
    const column = (field: number): Placement => this.columns[field] ?? plainly(field);
    const fields = written.map((text, field) => contentOf(text, column(field)));

    const partsOf = (placements: Placement[], taken: Set<string>): Shown[] =>
      placements.flatMap((placement) => {
        const { field, readings, conditions } = placement;
        const key = `${field} ${readings}`;
        const shows = conditions.every((one) => !!written[one.field]?.trim() === one.isFilled);
        if (!shows || taken.has(key)) return [];
        taken.add(key);
        const asColumn = readings === column(field).readings ? fields[field] : undefined;
        const content = asColumn ?? contentOf(written[field] ?? '', placement);
        const isHint = has(placement, 'hint') && content.pictures.length === 0;
        return isFilled(content) ? [{ field, content, isHint }] : [];
      });

    const cards = this.cards.slice(firstCard < this.cards.length ? firstCard : 0);
    const card = cards.find(({ question }) => partsOf(question, new Set()).length > 0) ?? cards[0];
    const taken = new Set<string>();
    const question = partsOf(card?.question ?? [], taken);
    const answer = partsOf(card?.answer ?? [], taken);
    if (question.length === 0 && answer.filter(({ isHint }) => !isHint).length > 1)
      question.push(...answer.splice(0, 1));
    const [front, back] = [
      arranged(question, this.kinds, true),
      arranged(answer, this.kinds, false),
    ];
    const part = (parts: Shown[], isHint: boolean): Part[] =>
      fitting(parts.filter((one) => one.isHint === isHint));
    return {
      fields,
      frontColumn: part(front, false),
      backColumn: part(back, false),
      frontHintColumn: part(front, true),
      backHintColumn: part(back, true),
    };
  }
}
