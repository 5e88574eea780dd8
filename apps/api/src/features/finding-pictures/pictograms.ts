import type { Arasaac, Pictogram } from './arasaac';
import type { FoundPicture } from './found-types';
import type { Subject } from './subjects';
import { inSmallLetters, type Saying } from './terms';

/** As ARASAAC's terms ask: author, origin, owner and licence. */
const CREDIT = 'Sergio Palao, ARASAAC (arasaac.org), © Gobierno de Aragón, CC BY-NC-SA 4.0';
const MOST_TO_CHOOSE_FROM = 12;

export const PICTOGRAM_KEY = /^arasaac:(\d{1,9})$/;

/** ARASAAC lists an English verb without its `to`. */
const wordsToSend = ({ terms }: Saying): string | undefined => terms[0]?.exact.replace(/^to /, '');

function isNamed({ keywords }: Pictogram, words: string): boolean {
  return keywords.some(({ keyword, plural }) =>
    [keyword, plural].some((name) => name && inSmallLetters(name) === words),
  );
}

const isForChildren = ({ sex, violence }: Pictogram): boolean => !sex && !violence;

/** Pictograms of one word that share no category show different meanings of it. */
function haveOneMeaning([first, ...others]: Pictogram[]): boolean {
  return others.every(
    ({ categories }) =>
      !categories?.length ||
      !first?.categories?.length ||
      categories.some((one) => first.categories?.includes(one)),
  );
}

async function toFound(
  arasaac: Arasaac,
  id: number,
  description: string,
): Promise<FoundPicture | null> {
  const bytes = await arasaac.picture(id, 300);
  return (
    bytes && {
      key: `arasaac:${id}`,
      source: 'ARASAAC',
      previewUrl: `data:image/png;base64,${bytes.toString('base64')}`,
      notes: { description, credit: CREDIT },
    }
  );
}

function questionsOf(subject: Subject): { language: string; words: string }[] {
  return subject.flatMap((saying) => {
    const words = wordsToSend(saying);
    return saying.language && words ? { language: saying.language, words } : [];
  });
}

/** One that every side names. Where only one side can tell, the word must have one meaning. */
export async function pictogramFor(
  arasaac: Arasaac,
  subject: Subject,
): Promise<FoundPicture | null> {
  const questions = questionsOf(subject);
  const [own = [], other] = await Promise.all(
    questions.map(async ({ language, words }) => {
      const found = (await arasaac.find('bestsearch', language, words)) ?? [];
      return found.filter((pictogram) => isForChildren(pictogram) && isNamed(pictogram, words));
    }),
  );
  const chosen = other
    ? own.find(({ _id }) => other.some((pictogram) => pictogram._id === _id))
    : haveOneMeaning(own)
      ? own[0]
      : undefined;
  return chosen ? toFound(arasaac, chosen._id, questions[0]?.words ?? '') : null;
}

/** Those that the first side with a known language finds, whole names first. */
export async function pictogramsLike(arasaac: Arasaac, subject: Subject): Promise<FoundPicture[]> {
  const [question] = questionsOf(subject);
  if (!question) return [];
  const { language, words } = question;
  const pictograms = ((await arasaac.find('search', language, words)) ?? [])
    .filter(isForChildren)
    .sort((a, b) => Number(isNamed(b, words)) - Number(isNamed(a, words)))
    .slice(0, MOST_TO_CHOOSE_FROM);
  const found = await Promise.all(
    pictograms.map((pictogram) => {
      const name = isNamed(pictogram, words) ? words : pictogram.keywords[0]?.keyword;
      return toFound(arasaac, pictogram._id, name?.slice(0, 100) ?? words);
    }),
  );
  return found.filter((picture) => picture !== null);
}
