import { runsOf, withWords, wordsOf, type Face, type Run } from '@deckwright/deck';
import type { Mm, Size } from '../lengths';

export const EMOJI = /\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F/u;
/** In a lower room, such as a line of a table, an emoji stays beside its words. */
const LEAST_HEIGHT: Mm = 20;
const MOST_WORDS = 4;
const graphemes = new Intl.Segmenter();

export interface CaptionedEmoji {
  emoji: string;
  caption: Face;
}

/** Parts `🐈 cat` or `cat 🐈` into a picture and its caption. In a sentence or a sum, an emoji is a word. */
export function captionedEmoji(face: Face, room: Size): CaptionedEmoji | null {
  if (face.picture || room.height < LEAST_HEIGHT || !EMOJI.test(face.text)) return null;
  const letters = [...graphemes.segment(face.text.trim())].map(({ segment }) => segment);
  const [emoji, ...others] = letters.filter((letter) => EMOJI.test(letter));
  if (!emoji || others.length > 0 || ![letters[0], letters.at(-1)].includes(emoji)) return null;
  const words = face.text.replace(emoji, '').trim();
  if (!/^\p{L}[^.?!=+]*$/u.test(words) || words.split(/\s+/).length > MOST_WORDS) return null;

  const withoutEmoji = (run: Run): Run =>
    run.kind === 'text' ? { ...run, text: run.text.replace(emoji, '') } : run;
  const caption = withWords(face, wordsOf(runsOf(face).map(withoutEmoji)));
  return EMOJI.test(caption.text) ? null : { emoji, caption };
}

/** Whether a face is drawn as a picture, with any words under it. */
export function isIllustrated(face: Face, room: Size): boolean {
  return face.picture !== null || captionedEmoji(face, room) !== null;
}
