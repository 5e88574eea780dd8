import { flow, type Px } from '@deckwright/layout';
import type { Layout } from '../drawing/job';
import { at } from '../lists';
import { LOOKS } from '../worksheet/emblems';
import { layOutWorksheet, type Composed } from '../worksheet/lay-out-worksheet';
import { bodiesOf, type Head } from '../worksheet/page';
import { GUTTER, heightOf, sharedOut, spreadOut } from '../worksheet/rows';
import { onOnePageIfItCan } from '../worksheet/text-sizes';
import { keyPages } from './draw-key';
import { letterAt } from './lettered';
import { say } from './messages';
import { setChoose } from './set-choose';
import { setMatch } from './set-match';
import { setWrite } from './set-write';
import { Setter, type Job } from './setter';

const SIZES: Px[] = [18, 16, 15, 14, 13];
const SETTINGS = { WRITE: setWrite, CHOOSE: setChoose, MATCH: setMatch };

const questionCountOf = ({ content }: Job): number => at(content.versions, 0).flat().length;

function headOf(job: Job): Head {
  const instruction = say.instruction({ kind: job.options.kind });
  return { ...LOOKS.test, heading: say.heading(), instruction, outOf: questionCountOf(job) };
}

function composeAt(job: Job, size: Px): Composed {
  const { versions } = job.content;
  const { columnCount, rowsOf, stretch, fits } = SETTINGS[job.options.kind](new Setter(job, size));
  const bodies = bodiesOf(job);
  const handouts = versions.map((version, index) => {
    const rows = rowsOf(version);
    const fullest = Math.max(...sharedOut(rows, columnCount).map(heightOf));
    // Of several columns, any may get one row more.
    const slack = columnCount > 1 ? Math.max(...rows.map(({ height }) => height)) : 0;
    const spare = (bodies.firstBody.height - fullest - slack) * columnCount;
    const columns = { count: columnCount, gutter: GUTTER };
    return {
      head: {
        ...headOf(job),
        ...(versions.length > 1 && { version: letterAt(index, job.wording) }),
      },
      pages: flow({ rows: spreadOut(rows, spare, stretch), columns, ...bodies }),
    };
  });
  return { handouts, fits };
}

export function layOut(job: Job): Layout {
  const lineCount = questionCountOf(job);
  return layOutWorksheet(job, {
    compose: (own) =>
      onOnePageIfItCan(own, { lineCount, sizes: SIZES }, (size) => composeAt(own, size)),
    key: (own) => ({ head: headOf(own), pages: keyPages(own) }),
  });
}
