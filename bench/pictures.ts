// How often Find pictures is right, with the bundled drawings alone.
import { drawingFor } from '../apps/api/src/features/finding-pictures/match-drawings';
import { subjectsOf } from '../apps/api/src/features/finding-pictures/subjects';
import { printTable } from './figures';
import { LANGUAGES, WORDS } from './picture-words';

/** A deck's sides, as places in `LANGUAGES`. */
const DECKS = [[0], [1], [2], [1, 0], [2, 0], [1, 2]];

const mistakes: string[] = [];
const rows = DECKS.map((sides) => {
  const [frontLanguage, backLanguage] = sides.map((side) => LANGUAGES[side]);
  const name = sides.map((side) => LANGUAGES[side]).join(' and ');
  const cards = WORDS.map(({ words }) => {
    const [front = '', back = ''] = sides.map((side) => words[side]);
    return { front, back };
  });
  const count = { right: 0, wrong: 0, none: 0 };
  subjectsOf({ cards, frontLanguage, backLanguage, side: 'back' }, 'en').forEach(
    (subject, index) => {
      const drawing = drawingFor(subject)?.replaceAll('\uFE0F', '');
      const outcome = !drawing ? 'none' : WORDS[index]!.right.includes(drawing) ? 'right' : 'wrong';
      count[outcome]++;
      if (outcome === 'wrong') mistakes.push(`${name}: ${cards[index]!.front} got ${drawing}`);
    },
  );
  if (20 * count.wrong > count.right + count.wrong) process.exitCode = 1;
  return [name, ...Object.values(count).map(String)];
});

printTable(['Cards in', 'Right', 'Wrong', 'None'], rows);
console.log(
  `\n${WORDS.filter(({ right }) => right[0]).length} of ${WORDS.length} words have a fitting drawing.`,
);
console.log(mistakes.join('\n'));
