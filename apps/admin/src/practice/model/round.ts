import type { Outcome, Progress } from './progress';
import type { Question } from './quiz';

/** An answer is first chosen among others, and later recalled unaided. */
export interface Step {
  question: Question;
  stage: 'choose' | 'recall';
}

export interface Round {
  /** The first is being asked. */
  steps: Step[];
  size: number;
}

const CARDS_IN_ROUND = 10;
/** Other questions between a miss and the next try. */
const GAP_AFTER_MISS = 3;

export interface Standing {
  due: Question[];
  unseen: Question[];
  /** Soonest first. */
  resting: Question[];
  nextDay: number | undefined;
}

export function standingOf(
  questions: readonly Question[],
  progress: Progress,
  now: Date,
): Standing {
  const dated = questions.map((question) => ({ question, day: progress.dueDay(question.id) }));
  const seen = dated.filter(
    (entry): entry is { question: Question; day: number } => entry.day !== undefined,
  );
  seen.sort((a, b) => a.day - b.day);
  const resting = seen.filter(({ day }) => day > now.getTime());
  const questionsOf = (entries: { question: Question }[]): Question[] =>
    entries.map(({ question }) => question);
  return {
    due: questionsOf(seen.slice(0, seen.length - resting.length)),
    unseen: questionsOf(dated.filter(({ day }) => day === undefined)),
    resting: questionsOf(resting),
    nextDay: resting[0]?.day,
  };
}

/** What is due, then new cards in the teacher's order. With neither, those that are due soonest. */
export function startRound({ due, unseen, resting }: Standing): Round {
  const at = (stage: Step['stage'], questions: Question[]): Step[] =>
    questions.slice(0, CARDS_IN_ROUND).map((question) => ({ question, stage }));
  const waiting = [...at('recall', due), ...at('choose', unseen)].slice(0, CARDS_IN_ROUND);
  const steps = waiting.length > 0 ? waiting : at('recall', resting);
  return { steps, size: steps.length };
}

/** Takes the answer to the first step. A card leaves the round once it has been recalled. */
export function answered(round: Round, outcome: Outcome, progress: Progress, now: Date): Round {
  const [step, ...rest] = round.steps;
  if (!step) return round;
  const { question, stage } = step;
  if (outcome === 'missed' || stage === 'recall') progress.record(question.id, outcome, now);
  if (outcome === 'missed') rest.splice(GAP_AFTER_MISS, 0, { question, stage: 'choose' });
  else if (stage === 'choose') rest.push({ question, stage: 'recall' });
  return { ...round, steps: rest };
}
