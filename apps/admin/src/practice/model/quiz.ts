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

const CHOICES = 4;

/** Faces that share one of these could be taken for one another. */
function meaningsOf(face: Face): string[] {
  const [heard = ''] = byEar(face);
  if (face.picture) return [heard];
  const value = numberValue(readableText(face));
  return [heard, ...spellingsOf(face), ...(value ? [`=${value}`] : [])];
}

/** `you (polite)` and `you (informal)` ask for different things, and a bare `you` for either. */
function areToldApart(a: Face, b: Face): boolean {
  const [[, ...ours], [, ...theirs]] = [byEar(a), byEar(b)];
  return ours.some((part, index) => part !== (theirs[index] ?? part));
}

function indexBy(
  questions: readonly Question[],
  side: 'prompt' | 'answer',
): Map<string, Question[]> {
  const index = new Map<string, Question[]>();
  for (const question of questions) {
    for (const meaning of new Set(meaningsOf(question[side]))) {
      const sharing = index.get(meaning);
      if (sharing) sharing.push(question);
      else index.set(meaning, [question]);
    }
  }
  return index;
}

function withoutTellingHint(face: Face, other: Face): Face {
  return !isBlank(face.text) && tellsAnswer(face, other) ? { ...face, hint: '' } : face;
}

const isAskable = ({ text, hint, picture }: Face): boolean =>
  !isBlank(text + hint) || picture !== null;

/** A deck's pairs as questions, and what is right for each of them anywhere in the deck. */
export class Quiz {
  readonly questions: Question[];
  private readonly byPrompt: Map<string, Question[]>;
  private readonly byAnswer: Map<string, Question[]>;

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
    this.byPrompt = indexBy(this.questions, 'prompt');
    this.byAnswer = indexBy(this.questions, 'answer');
  }

  mark(question: Question, typed: string): Mark {
    const spellings = this.withSamePrompt(question)
      .filter(({ prompt }) => !areToldApart(prompt, question.prompt))
      .flatMap(({ answer }) => spellingsOf(answer));
    return markAnswer(typed, spellings, (spelling) => this.byAnswer.has(spelling));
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
      const pair = {
        question,
        right: this.rightMeanings(question),
        shown: meaningsOf(question.answer),
      };
      const fits = (a: typeof pair, b: typeof pair): boolean =>
        a.shown.some((meaning) => b.right.has(meaning));
      if (!pairs.some((other) => fits(pair, other) || fits(other, pair))) pairs.push(pair);
    }
    return pairs.map(({ question }) => question);
  }

  private withSamePrompt({ prompt }: Question): Question[] {
    return [...new Set(meaningsOf(prompt).flatMap((meaning) => this.byPrompt.get(meaning) ?? []))];
  }

  private rightMeanings(question: Question): Set<string> {
    return new Set(this.withSamePrompt(question).flatMap(({ answer }) => meaningsOf(answer)));
  }
}
