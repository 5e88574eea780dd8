// Lists in which a back stands on the lines below its front.
import { profileColumns } from '../guessing/columns';
import { isMarkedHeading, namesASection } from '../guessing/headings';
import { share } from '../measures';
import { isReading } from '../guessing/sides';
import { scriptOf } from '../languages/scripts';
import { MAX_WRITTEN_CELLS, faceTooLong } from '../limits';
import { isAfterGap, type Cell, type Row } from '../table';
import { cutCell, joinCells, outlineOf } from './lines';

const QUESTION =
  /^\s{0,9}(?:\d+[.)] )?(?:[QFP]|Question|Front|Term|Word|Frage|Pregunta|Pergunta|Domanda|Vraag|Вопрос|问|問) ?\d*(?: ?[:：]\s*|[.)]\s+)/i;
const ANSWER =
  /^\s{0,9}(?:[AR]|Ans|Answer|Back|Definition|Meaning|Translation|Antwort|Réponse|Respuesta|Resposta|Risposta|Antwoord|Ответ|答) ?\d*(?: ?[:：]\s*|[.)]\s+)/i;

/** What tells the line that starts a card. */
export type Pairing =
  'PREFIX' | 'HEADING' | 'ITEM' | 'WIDE_GAP' | 'GAP' | 'THREES' | 'TURNS' | 'TURNS_BELOW_TITLE';

const lineOf = (row: Row): string => outlineOf(row.cells[0]);
const isHeading = (row: Row): boolean => row.kind === 'HEADING' || isMarkedHeading(lineOf(row));

const STARTS_A_CARD: Record<Pairing, (row: Row, card: Row[], isSecond: boolean) => boolean> = {
  PREFIX: (row) => QUESTION.test(lineOf(row)),
  HEADING: isHeading,
  ITEM: ({ kind }) => kind === 'ITEM',
  WIDE_GAP: (row, card) => (card.at(-1)?.number ?? 0) < row.number - 2,
  GAP: (row, card) => isAfterGap(row, card.at(-1)),
  THREES: (_, card) => card.length === 3,
  TURNS: (_, card) => card.length === 2,
  TURNS_BELOW_TITLE: (_, card, isSecond) => isSecond || card.length === 2,
};

function* groupLines(lines: Iterable<Row>, pairing: Pairing): Generator<Row[]> {
  let card: Row[] = [];
  let count = 0;
  for (const row of lines) {
    count++;
    const endsCard = pairing !== 'HEADING' && [row, card[0]].some((one) => one && isHeading(one));
    if (card.length > 0 && (endsCard || STARTS_A_CARD[pairing](row, card, count === 2))) {
      yield card;
      card = [];
    }
    if (card.push(row) > MAX_WRITTEN_CELLS) throw faceTooLong(row.number);
  }
  if (card.length > 0) yield card;
}

/** The first that gives most cards a front and a short back. */
export function findPairing(sample: Row[]): Pairing {
  const fits = (pairing: Pairing): boolean => {
    const cards = [...groupLines(sample, pairing)];
    if (pairing === 'PREFIX') {
      return (
        share(cards, (card) => card.some((row) => ANSWER.test(lineOf(row)))) >= 0.5 &&
        sample.some((row) => QUESTION.test(lineOf(row)))
      );
    }
    const isCard = (card: Row[]): boolean =>
      card.length > 1 &&
      card.length <= 5 &&
      (pairing !== 'WIDE_GAP' || card[0]?.number !== (card[1]?.number ?? 0) - 1) &&
      (pairing !== 'HEADING' || card.slice(1).every(({ kind }) => kind === 'LINE'));
    return cards.length > 1 && share(cards, isCard) >= 0.7;
  };
  const marked = (['PREFIX', 'HEADING', 'ITEM', 'WIDE_GAP', 'GAP'] as const).find(fits);
  if (marked) return marked;
  if (comesInThrees(sample)) return 'THREES';
  return startsWithATitle(sample) ? 'TURNS_BELOW_TITLE' : 'TURNS';
}

/** Taken for a front, a title would give every card the back of another. */
function startsWithATitle([first, second, third]: Row[]): boolean {
  if (!first || !second || !third || isHeading(first)) return false;
  const [title = '', front = '', back = ''] = [first, second, third].map(lineOf);
  const asks = (line: string): boolean => /[?？]\s?$/.test(line);
  return (
    namesASection(title) ||
    (/[:：]\s?$/.test(title) && !/[:：]\s?$/.test(back)) ||
    (isAfterGap(second, first) && !isAfterGap(third, second)) ||
    (asks(front) && !asks(title)) ||
    (scriptOf(title) === scriptOf(front) && scriptOf(front) !== scriptOf(back))
  );
}

/** A word, how it sounds, and its meaning. */
function comesInThrees(sample: Row[]): boolean {
  const rows = [...pairLines(sample, 'THREES')];
  const columns = profileColumns(rows);
  return (
    rows.length > 2 &&
    columns.map((column) => isReading(column, columns)).join() === 'false,true,false'
  );
}

/** `A)` above `B)` is an option. */
function findAnswer(card: Row[]): number {
  const lines = card.map(lineOf);
  return lines.findIndex(
    (line, at) => ANSWER.test(line) && !/^\s*B[.)] /i.test(lines[at + 1] ?? ''),
  );
}

function without(prefix: RegExp, row: Row): Cell {
  return cutCell(row.cells[0], prefix.exec(lineOf(row))?.[0].length ?? 0);
}

export function* pairLines(lines: Iterable<Row>, pairing: Pairing): Generator<Row> {
  for (const card of groupLines(lines, pairing)) {
    const [first] = card;
    const answer = pairing === 'PREFIX' ? findAnswer(card) : 1;
    if (!first || answer < 1 || card.length < 2) {
      yield* card;
      continue;
    }
    if (pairing === 'THREES') {
      yield {
        number: first.number,
        lastNumber: card.at(-1)?.number,
        cells: card.flatMap(({ cells }) => cells),
      };
      continue;
    }
    const [before, after] = pairing === 'PREFIX' ? [QUESTION, ANSWER] : [/^#+ /, /^: /];
    const sideOf = (rows: Row[], prefix: RegExp): Cell =>
      joinCells(rows.map((row) => without(prefix, row)));
    yield {
      number: first.number,
      lastNumber: card.at(-1)?.number,
      cells: [sideOf(card.slice(0, answer), before), sideOf(card.slice(answer), after)],
    };
  }
}
