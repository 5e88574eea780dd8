import {
  byEar,
  type Face,
  isBlank,
  numberValue,
  otherSide,
  type PracticeCard,
  readableText,
  type Side,
  tellsAnswer,
} from '@deckwright/deck';
import { markAnswer, type Mark } from './mark';
import { drawn, shuffled, type Random } from './shuffle';
import { spellingsOf } from './spellings';

/** A card, asked from one side. */
export interface Question {
  id: string;
  prompt: Face;
  answer: Face;
}

type Part = 'prompt' | 'answer';

const CHOICES = 4;

function findMeanings(face: Face): string[] {
  const [heard = ''] = byEar(face);
  if (face.picture) return [heard];
  const value = numberValue(readableText(face));
  return [heard, ...spellingsOf(face), ...(value ? [`=${value}`] : [])];
}

const knownMeanings = new WeakMap<Face, string[]>();

/** Faces that share one of these could be taken for one another. */
function meaningsOf(face: Face): string[] {
  const meanings = knownMeanings.get(face) ?? [...new Set(findMeanings(face))];
  knownMeanings.set(face, meanings);
  return meanings;
}

/** `you (polite)` and `you (informal)` ask for different things, and a bare `you` for either. */
function areToldApart(a: Face, b: Face): boolean {
  const [[, ...ours], [, ...theirs]] = [byEar(a), byEar(b)];
  return ours.some((part, index) => part !== (theirs[index] ?? part));
}

function indexBy(questions: readonly Question[], side: Part): Map<string, Question[]> {
  const index = new Map<string, Question[]>();
  for (const question of questions) {
    for (const meaning of meaningsOf(question[side])) {
      const sharing = index.get(meaning);
      if (sharing) sharing.push(question);
      else index.set(meaning, [question]);
    }
  }
  return index;
}

function withoutTellingHint(face: Face, other: Face): Face {
  return face.hint && !isBlank(face.text) && tellsAnswer(face, other)
    ? { ...face, hint: '' }
    : face;
}

const isAskable = ({ text, hint, picture }: Face): boolean =>
  !isBlank(text + hint) || picture !== null;

/** A deck's pairs as questions, and what is right for each of them anywhere in the deck. */
export class Quiz {
  readonly questions: Question[];
  /** Each is made when it is first needed, since a large deck takes a phone a while. */
  private readonly indexes: Partial<Record<Part, Map<string, Question[]>>> = {};

  constructor(cards: readonly PracticeCard[], asked: Side) {
    this.questions = cards
      .filter(({ front, back }) => isAskable(front) && isAskable(back))
      .map((card) => {
        const [prompt, answer] = [card[asked], card[otherSide(asked)]];
        return {
          id: card.id,
          prompt: withoutTellingHint(prompt, answer),
          answer: withoutTellingHint(answer, prompt),
        };
      });
  }

  mark(question: Question, typed: string): Mark {
    const spellings = this.withSamePrompt(question)
      .filter(({ prompt }) => !areToldApart(prompt, question.prompt))
      .flatMap(({ answer }) => spellingsOf(answer));
    return markAnswer(typed, spellings, (spelling) => this.sharing('answer', spelling).length > 0);
  }

  /** The question itself and up to three others, none of whose answers a pupil could defend. */
  choicesFor(question: Question, random: Random): Question[] {
    const taken = this.rightMeanings(question);
    const choices = [question];
    for (const other of drawn(this.questions, random)) {
      if (choices.length === CHOICES) break;
      const meanings = meaningsOf(other.answer);
      if (meanings.some((meaning) => taken.has(meaning))) continue;
      for (const meaning of meanings) taken.add(meaning);
      choices.push(other);
    }
    return shuffled(choices, random);
  }

  /** Up to so many questions, among which each prompt has one answer alone. */
  distinctPairs(count: number, random: Random): Question[] {
    const pairs: { question: Question; right: Set<string>; shown: string[] }[] = [];
    for (const question of drawn(this.questions, random)) {
      if (pairs.length === count) break;
      const shown = meaningsOf(question.answer);
      // This test comes first, since thousands of cards may share a prompt such as `der`.
      if (pairs.some(({ right }) => shown.some((meaning) => right.has(meaning)))) continue;
      const right = this.rightMeanings(question);
      if (pairs.some((other) => other.shown.some((meaning) => right.has(meaning)))) continue;
      pairs.push({ question, right, shown });
    }
    return pairs.map(({ question }) => question);
  }

  private sharing(part: Part, meaning: string): Question[] {
    return (this.indexes[part] ??= indexBy(this.questions, part)).get(meaning) ?? [];
  }

  private withSamePrompt({ prompt }: Question): Question[] {
    return [...new Set(meaningsOf(prompt).flatMap((meaning) => this.sharing('prompt', meaning)))];
  }

  private rightMeanings(question: Question): Set<string> {
    return new Set(this.withSamePrompt(question).flatMap(({ answer }) => meaningsOf(answer)));
  }
}
