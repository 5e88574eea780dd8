import { linePath, type Box, type FlowRow, type Item, type Mm } from '@deckwright/layout';
import { HAIRLINE, stroked } from '../drawing/shapes';
import { chunked } from '../lists';
import { levelled, type Block } from '../worksheet/face-block';
import { across, midway } from '../worksheet/rows';
import { CHOICE_COUNT } from './choices';
import type { Question } from './content';
import { widest, type Setter, type Setting } from './setter';

const SPACE: Mm = 2.5;
/** Four choices as tall as this still share a page with their prompt. */
const TALLEST_CHOICE: Mm = 32;

function ruleUnder({ x, y, width, height }: Box): Item {
  return stroked(linePath({ x, y: y + height }, { x: x + width, y: y + height }), HAIRLINE, 0.15);
}

/** Choices go beside their prompt where all are short, and otherwise under it, four, two or one across. */
export function setChoose(setter: Setter): Setting {
  const { body, indent, questions, ringWidth, em } = setter;
  const ids = questions.flatMap(({ choices }) => choices);
  const full = body.width - indent;
  const choicesIn = (width: Mm, count: number): ReturnType<Setter['blocks']> =>
    setter.blocks(ids, { width: width / count - ringWidth - SPACE, tallest: TALLEST_CHOICE });
  const isSnug = (block: Block): boolean =>
    !block.isShrunk && (block.hasPicture || block.height < 3.3 * em);
  // Formatting would be lost in a prompt that is all bold.
  const bold = questions.every(({ prompt }) => !setter.job.faceAt(prompt).html);

  const short = setter.prompts({ width: 0.24 * full, bold });
  const start = indent + widest(short.all) + 1.5 * em;
  const beside = choicesIn(body.width - start, CHOICE_COUNT);
  if ([...short.all, ...beside.all].every(isSnug)) {
    const rowOf = (question: Question, index: number): FlowRow => {
      const prompt = short.of(question.prompt);
      const choices = question.choices.map(beside.of);
      const { height, topOf } = levelled([prompt, ...choices]);
      const draw = (room: Box): Item[] => {
        const box = midway(room, height);
        const boxFor = (block: Block, from: Mm): Box => ({
          ...across(box, from),
          y: box.y + topOf(block),
        });
        const pitch = (box.width - start) / CHOICE_COUNT;
        return [
          ...setter.drawPrompt(index + 1, prompt, boxFor(prompt, 0)),
          ...choices.flatMap((choice, place) =>
            setter.drawChoice(place, choice, boxFor(choice, start + place * pitch)),
          ),
          ruleUnder(room),
        ];
      };
      return { height: Math.max(height + 1.6, 2.1 * em), draw };
    };
    const fits = [...short.all, ...beside.all].map(({ fit }) => fit);
    return { columnCount: 1, stretch: 8, fits, rowsOf: (version) => version.flat().map(rowOf) };
  }

  const prompts = setter.prompts({ width: full, bold, tallest: 2 * TALLEST_CHOICE });
  const narrow = [CHOICE_COUNT, 2].map((count) => ({ count, blocks: choicesIn(full, count) }));
  const wide = { count: 1, blocks: choicesIn(full, 1) };
  const gridOf = (question: Question): Block[][] => {
    const { count, blocks } =
      narrow.find((way) =>
        question.choices
          .map(way.blocks.of)
          .every(
            (block) =>
              isSnug(block) &&
              (way.count === 2 || block.height - block.middle < 1.5 * em || block.hasPicture),
          ),
      ) ?? wide;
    return chunked(question.choices.map(blocks.of), count);
  };
  const rowOf = (question: Question, index: number): FlowRow => {
    const [prompt, grid] = [prompts.of(question.prompt), gridOf(question)];
    const height = grid.reduce((sum, line) => sum + levelled(line).height + 1.3, prompt.height);
    const draw = (room: Box): Item[] => {
      const box = midway(room, height);
      const items = [...setter.drawPrompt(index + 1, prompt, box), ruleUnder(room)];
      let y = box.y + prompt.height + 1.3;
      for (const [row, line] of grid.entries()) {
        const { height: own, topOf } = levelled(line);
        for (const [column, choice] of line.entries()) {
          const cell = across(box, indent + (column * full) / line.length);
          const top = y + topOf(choice);
          items.push(...setter.drawChoice(row * line.length + column, choice, { ...cell, y: top }));
        }
        y += own + 1.3;
      }
      return items;
    };
    return { height: height + 4.5, draw };
  };
  const fits = [...prompts.all, ...questions.flatMap(gridOf).flat()].map(({ fit }) => fit);
  return { columnCount: 1, stretch: 6, fits, rowsOf: (version) => version.flat().map(rowOf) };
}
