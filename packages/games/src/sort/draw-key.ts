import { flow, inset, rectanglePath, type FlowRow, type PrintDocument } from '@deckwright/layout';
import type { PrintJob } from '../drawing/job';
import {
  allShort,
  cellHeight,
  drawCell,
  keyBody,
  keyDocument,
  ROOMY_CELL,
} from '../drawing/key-pages';
import { border, cellsOf, filled, HAIRLINE, hueAt } from '../drawing/shapes';
import { at, chunked } from '../lists';
import type { Content, Group } from './content';
import { say } from './messages';
import type { Options } from './options';

/** Between cards, and above a heading. */
const GAP = 1.6;
const SPACE_ABOVE = 3;
const HEADING_CELL = { ...ROOMY_CELL, fontSize: 18, bold: true };

export function drawKey(job: PrintJob<Options, Content>): PrintDocument {
  const { content, faceAt } = job;
  const body = keyBody(job);
  const columns = allShort(content.shuffled.map(faceAt)) ? 4 : 2;

  const rowsOf = ({ heading, cards }: Group, index: number): FlowRow[] => {
    const { strong, pale } = hueAt(index);
    const title: FlowRow = {
      height: SPACE_ABOVE + cellHeight(job, faceAt(heading), body.width, HEADING_CELL) + GAP / 2,
      keepWithNext: true,
      draw: (box) => {
        const band = { ...box, y: box.y + SPACE_ABOVE, height: box.height - SPACE_ABOVE - GAP / 2 };
        return [
          filled(rectanglePath(band, 1.5), pale),
          border(band, 1.5, strong, 0.7),
          drawCell(job, faceAt(heading), band, HEADING_CELL),
        ];
      },
    };
    const lines = chunked(cards.map(faceAt), columns).map<FlowRow>((faces) => ({
      height:
        GAP +
        Math.max(
          ...faces.map((face) => cellHeight(job, face, body.width / columns - GAP, ROOMY_CELL)),
        ),
      draw: (box) =>
        faces.flatMap((face, column) => {
          const cell = inset(at(cellsOf(box, columns, 1), column), GAP / 2);
          return [border(cell, 1.2, HAIRLINE, 0.25), drawCell(job, face, cell, ROOMY_CELL)];
        }),
    }));
    return [title, ...lines];
  };

  const pages = flow({ rows: content.groups.flatMap(rowsOf), body });
  return keyDocument(
    job,
    pages.map((draw) => ({ heading: say.keyHeading(), advice: say.keyAdvice(), draw })),
  );
}
