// Ways in which people write one and the same list, to be mixed at random.
import fc from 'fast-check';
import type { Source } from '../reading';
import { docx, wordRun } from './documents';

const pairs = (text: string) => text.split(/\s*;\s*/).map((pair) => pair.split('/'));

export const LISTS = {
  french:
    pairs(`la fenêtre/the window; le cahier/the exercise book; écouter/to listen; la règle/the ruler;
    lentement/slowly; le goûter/the snack; oublier/to forget; la rentrée/the start of term; épeler/to spell;
    le préau/the covered yard; déjà/already; la trousse/the pencil case; répéter/to repeat; le maître/the teacher;
    bientôt/soon; la dictée/the dictation; effacer/to rub out; l’élève/the pupil`),
  chinese:
    pairs(`bridge/桥; harbour/港口; to borrow/借; narrow/窄; ticket/票; luggage/行李; to arrive/到达;
    crossing/路口; platform/站台; delay/延误; map/地图; ferry/渡船; tunnel/隧道; to queue/排队; seat/座位; exit/出口`),
  glossary:
    pairs(`Erosion/The wearing away of rock by water or wind; Delta/Land that a river builds at its mouth;
    Meander/A wide bend in a slow river; Estuary/The place where a river meets the tide; Tributary/A stream that joins a larger one;
    Levee/A raised bank beside the channel; Gorge/A narrow valley with steep sides; Watershed/The ridge between two basins;
    Flood plain/Flat land that high water covers; Source/The spring or bog at which it starts; Discharge/The water that passes in a second;
    Oxbow lake/A bend that has been cut off; Confluence/The point at which two streams meet; Silt/Fine mud that settles in calm water`),
  questions:
    pairs(`Which gas do leaves give off?/Oxygen; What is frozen water called?/Ice; Which planet has the widest rings?/Saturn;
    What pulls things to the ground?/Gravity; Which organ pumps blood?/The heart; What do bees collect?/Nectar;
    Which metal is liquid in a room?/Mercury; What is the nearest star?/The Sun; Where do bats sleep?/In caves;
    What does a tadpole become?/A frog; Which bone guards the brain?/The skull; What is molten rock called?/Magma`),
};

const MARKERS = ['', '', '#. ', '#) ', '(#) ', '# ', '#- ', '#.\t', '- ', '* ', '• '];
const IN_A_LINE = [
  ' - ',
  ' – ',
  ': ',
  ' = ',
  '=',
  ' -> ',
  ' => ',
  ' :: ',
  ' ~ ',
  ' | ',
  '; ',
  '\t',
];
const BELOW = ['\n', '\n    ', '\n   - ', '\n→ ', '\n= '];
const TITLES = [
  '',
  'Words for the test in the first week of spring\n\n',
  'Revision\n========\n\n',
  'New words:\n',
  '12/03/2031\n\n',
  'https://school.example/lists\n\n',
];
const NAMES = ['Monday', 'At school', 'Homework', 'The town'];
const HEADINGS: ((part: number) => string)[] = [
  (part) => `\nLesson ${part + 1}`,
  (part) => `p. ${20 + part}`,
  (part) => `\n${NAMES[part]}:`,
  (part) => `\n${NAMES[part].toUpperCase()}`,
  (part) => `\n${['I', 'II', 'III', 'IV'][part]}. ${NAMES[part]}`,
  (part) => `\n2031-03-1${part}`,
];
const CARDS_IN_A_PART = 6;

export const layouts = fc.record({
  list: fc.constantFrom(...(Object.keys(LISTS) as (keyof typeof LISTS)[])),
  marker: fc.constantFrom(...MARKERS),
  separator: fc.constantFrom(...IN_A_LINE, ...BELOW),
  title: fc.constantFrom(...TITLES),
  heading: fc.option(fc.nat(HEADINGS.length - 1), { freq: 2 }),
  hasGaps: fc.boolean(),
  isBold: fc.boolean(),
  ending: fc.constantFrom('', '\n', '\n\nSource: https://school.example/lists'),
  medium: fc.constantFrom('paste', 'file', 'Word'),
});

type Layout = typeof layouts extends fc.Arbitrary<infer Value> ? Value : never;

function paragraphOf(line: string) {
  const runs = line.split('**').map((text, at) => wordRun(text, at % 2 === 1 ? '<w:b/>' : ''));
  return `<w:p>${runs.join('').replaceAll('\t', '</w:t><w:tab/><w:t xml:space="preserve">')}</w:p>`;
}

export function writtenAs(layout: Layout): Source {
  const { list, marker, separator, title, heading, hasGaps, ending, medium } = layout;
  const bold = layout.isBold && (medium === 'Word' || separator !== '\t') ? '**' : '';
  const lines = LISTS[list].flatMap(([front, back], at) => [
    ...(heading !== null && at % CARDS_IN_A_PART === 0
      ? [HEADINGS[heading](at / CARDS_IN_A_PART)]
      : []),
    marker.replace('#', String(at + 1)) +
      bold +
      front +
      bold +
      separator +
      back +
      (hasGaps ? '\n' : ''),
  ]);
  const text = title + lines.join('\n').trim() + ending;
  if (medium === 'Word') return { bytes: docx(text.split('\n').map(paragraphOf).join('')) };
  return medium === 'file' ? { bytes: Buffer.from(text) } : { text };
}
