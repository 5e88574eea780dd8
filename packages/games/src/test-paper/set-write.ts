import { readableText } from '@deckwright/deck';
import type { Box, FlowRow, Item, Mm } from '@deckwright/layout';
import { at, range } from '../lists';
import { across, GUTTER, heightOf, lineToWriteOn, midway } from '../worksheet/rows';
import type { Question } from './content';
import { widest, type Setter, type Setting } from './setter';

/** Of handwriting: the width of a letter, and the room over a line. */
const LETTER: Mm = 2.6;
const LINE: Mm = 9.5;
const SHORTEST_LINE: Mm = 26;
const MOST_LINES = 6;
const MOST_COLUMNS = 3;

/** Lines go beside short prompts and under long ones. All end together, so that none hints at its answer. */
export function setWrite(setter: Setter): Setting {
  const { job, body, indent, questions, em } = setter;
  const needed = ({ answers }: Question): Mm =>
    LETTER * readableText(job.faceAt(at(answers, 0))).length;
  const full = body.width - indent;
  const narrow = setter.prompts({ width: 0.5 * full });
  const isUnder = narrow.all.some(
    ({ isShrunk, height, hasPicture }) => isShrunk || (!hasPicture && height > 4 * em),
  );
  const prompts = isUnder ? setter.prompts({ width: full }) : narrow;
  const start = indent + (isUnder ? 0 : widest(prompts.all) + em);

  const rowOf = (question: Question, index: number): FlowRow => {
    const block = prompts.of(question.prompt);
    const count = Math.ceil(needed(question) / (body.width - start));
    const lines = range(Math.min(MOST_LINES, Math.max(1, count)), isUnder ? 1 : 0).map(
      (line) => block.height + line * LINE,
    );
    const height = at(lines, lines.length - 1);
    const draw = (room: Box): Item[] => {
      const box = midway({ ...room, y: room.y + 1 }, height);
      return [
        ...setter.drawPrompt(index + 1, block, box),
        ...lines.map((down) => lineToWriteOn({ ...across(box, start), height: down })),
      ];
    };
    const above = isUnder ? 6 : Math.max(2.5, LINE - block.height);
    return { height: height + above, draw };
  };

  const shortest = Math.max(SHORTEST_LINE, ...questions.map(needed));
  const possible = Math.floor((body.width + GUTTER) / (start + shortest + GUTTER));
  const wanted = Math.ceil(heightOf(questions.map(rowOf)) / body.height);
  return {
    columnCount: isUnder ? 1 : Math.max(1, Math.min(MOST_COLUMNS, possible, wanted)),
    stretch: 6,
    fits: prompts.all.map(({ fit }) => fit),
    rowsOf: (version) => version.flat().map(rowOf),
  };
}
