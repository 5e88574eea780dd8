import { circlePath, inset, type Box, type FlowRow, type Item, type Mm } from '@deckwright/layout';
import { border, filled, HAIRLINE } from '../drawing/shapes';
import { at } from '../lists';
import { LOOKS } from '../worksheet/emblems';
import { levelled, type Block } from '../worksheet/face-block';
import { across, midway } from '../worksheet/rows';
import type { Group } from './content';
import { widest, type Setter, type Setting } from './setter';

/** Round each group, inside its frame and outside. */
const PADDING: Mm = 2.5;
const NARROWEST_GAP: Mm = 30;
const WIDEST_GAP: Mm = 65;
const DOT = { radius: 0.9, space: 4 };

/** A group is one row, so both its columns are always on one page. */
export function setMatch(setter: Setter): Setting {
  const { job, body, indent, questions, ringWidth, em } = setter;
  const largest = Math.max(...at(job.content.versions, 0).map(({ length }) => length));
  const inner = body.width - 4 * PADDING;
  const room = inner - NARROWEST_GAP - 2 * DOT.space - indent - ringWidth;
  const pitch = (body.height - 4 * PADDING) / largest;
  const limit = pitch - 2;
  const ids = questions.map(({ answers }) => at(answers, 0));
  // A column of short words leaves its room to the other.
  const prompts = setter.prompts({
    width: room - widest(setter.blocks(ids, { width: room / 2, tallest: limit }).all),
    tallest: limit,
  });
  const answers = setter.blocks(ids, { width: room - widest(prompts.all) + 0.01, tallest: limit });
  const [left, right] = [indent + widest(prompts.all), ringWidth + widest(answers.all)];
  const gap = Math.min(WIDEST_GAP, inner - left - right - 2 * DOT.space);
  const start = (body.width - left - right - gap - 2 * DOT.space) / 2;

  const rowOf = (group: Group, before: number): FlowRow => {
    const lines = group.map(({ prompt, choices }, index) => {
      const blocks = [prompts.of(prompt), answers.of(at(choices, index))];
      // Where levelling would take more room than a line has, both are centred.
      const pair =
        levelled(blocks).height > limit
          ? blocks.map((block) => ({ ...block, middle: block.height / 2 }))
          : blocks;
      return { pair, height: Math.max(levelled(pair).height + 2, Math.min(2.3 * em, pitch)) };
    });
    const height = lines.reduce((sum, line) => sum + line.height, 0);
    const draw = (box: Box): Item[] => {
      const frame = midway(box, box.height - PADDING * 1.5);
      const stretch = (inset(frame, PADDING).height - height) / lines.length;
      let y = frame.y + PADDING;
      const items = lines.flatMap(({ pair, height: own }, index) => {
        const { height: together, level, topOf } = levelled(pair);
        const line = midway({ ...box, y, height: own + stretch }, together);
        y += own + stretch;
        const boxFor = (block: Block, from: Mm): Box => ({
          ...across(line, from),
          y: line.y + topOf(block),
        });
        const [prompt, answer] = [at(pair, 0), at(pair, 1)];
        const dots = [0, gap].map((along) =>
          circlePath(
            { x: box.x + start + left + DOT.space + along, y: line.y + level },
            DOT.radius,
          ),
        );
        return [
          ...setter.drawPrompt(before + index + 1, prompt, boxFor(prompt, start)),
          filled(dots.join(''), LOOKS.test.hue.strong),
          ...setter.drawChoice(index, answer, boxFor(answer, start + left + gap + 2 * DOT.space)),
        ];
      });
      return [border(frame, 3, HAIRLINE, 0.3), ...items];
    };
    return { height: height + 3.5 * PADDING, draw };
  };
  return {
    columnCount: 1,
    stretch: 5 * largest,
    fits: [...prompts.all, ...answers.all].map(({ fit }) => fit),
    rowsOf: (version) =>
      version.map((group, index) => rowOf(group, version.slice(0, index).flat().length)),
  };
}
