import {
  columnWidth,
  flow,
  rectanglePath,
  type Box,
  type FlowPage,
  type FlowRow,
  type Item,
} from '@deckwright/layout';
import { allShort } from '../drawing/key-pages';
import { label } from '../drawing/lettering';
import { filled, GREY } from '../drawing/shapes';
import { at } from '../lists';
import { LOOKS } from '../worksheet/emblems';
import type { Block } from '../worksheet/face-block';
import { bodiesOf } from '../worksheet/page';
import { across, GUTTER, headingRow, heightOf, midway } from '../worksheet/rows';
import { scaled, USUAL_SIZE } from '../worksheet/text-sizes';
import type { Question } from './content';
import { letterAt } from './lettered';
import { say } from './messages';
import { Setter, type Job } from './setter';

const { hue } = LOOKS.test;
/** A key of no more lines than this has room for larger text. */
const BRIEF = 24;

/** Each version's questions in order, with the letter of the right choice and every right answer. */
export function keyPages(job: Job): FlowPage[] {
  const { content, faceAt, pen, wording } = job;
  const isBrief = content.versions.flat(2).length <= BRIEF;
  const setter = new Setter(job, scaled(job, USUAL_SIZE + (isBrief ? 1 : -1)));
  const { questions, indent, ringWidth, em } = setter;
  const bodies = bodiesOf(job);
  const ids = questions.flatMap(({ answers }) => answers);
  const isShort = allShort([...ids, ...questions.map(({ prompt }) => prompt)].map(faceAt));
  const columns = { count: isShort ? 2 : 1, gutter: GUTTER };
  const half = (columnWidth(bodies.body, columns) - indent - ringWidth) / 2;
  const style = { width: half - 2, pictureEms: 3 };
  const prompts = setter.prompts(style);
  const answers = setter.blocks(ids, { ...style, bold: true });

  const rowsOf = (question: Question, index: number): FlowRow[] => {
    const prompt = prompts.of(question.prompt);
    const place = question.choices.indexOf(at(question.answers, 0));
    const first = (answer: Block, box: Box, cell: Box): Item[] => [
      ...setter.drawPrompt(index + 1, prompt, midway(across(box, 1), prompt.height)),
      ...(place < 0
        ? answer.draw(across(cell, ringWidth))
        : setter.drawChoice(place, answer, cell)),
    ];
    const further = (answer: Block, cell: Box): Item[] => {
      const before = { ...across(cell, 0, ringWidth - 1), y: cell.y + answer.middle, height: 0 };
      return [
        label(wording(say.or()), { ...pen, colour: GREY }, 0.85 * em, before),
        ...answer.draw(across(cell, ringWidth)),
      ];
    };
    return question.answers.map(answers.of).map((answer, nth) => ({
      height: Math.max(answer.height, nth === 0 ? prompt.height : 0) + (isBrief ? 3 : 1.6),
      keepWithNext: nth === 0 && question.answers.length > 1,
      draw: (box) => {
        const cell = midway(across(box, indent + half + 1), answer.height);
        return [
          ...(index % 2 === 0 ? [filled(rectanglePath(box), hue.pale)] : []),
          ...(nth === 0 ? first(answer, box, cell) : further(answer, cell)),
        ];
      },
    }));
  };

  const rows = content.versions.flatMap((version, index) => {
    const lines = version.flat().flatMap(rowsOf);
    if (content.versions.length === 1) return lines;
    const name = wording(say.version({ letter: letterAt(index, wording) }));
    const heading = headingRow(name, { pen, size: setter.size, colour: hue.strong });
    const padded = { ...heading, height: heading.height + 3 };
    const title = { ...padded, draw: (box: Box) => heading.draw({ ...box, y: box.y + 3 }) };
    // A version stays in one column where it can, so that a pile of papers is marked from one place.
    if (heightOf([title, ...lines]) > bodies.firstBody.height) return [title, ...lines];
    return [title, ...lines.map((line, n) => ({ ...line, keepWithNext: n < lines.length - 1 }))];
  });
  return flow({ rows, columns, ...bodies });
}
