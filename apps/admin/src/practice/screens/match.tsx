import { otherSide, type Side } from '@deckwright/deck';
import { Check } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { sideName, useDeck } from '../deck-context';
import { Quiz, type Question } from '../model/quiz';
import { shuffled } from '../model/shuffle';
import { texts } from '../texts';
import { Control, Pause } from './control';
import styles from './match.module.css';
import { needsTallTile, Tile } from './tile';

/** What fits a phone's screen. */
const PAIRS = 6;
const TALL_PAIRS = 4;
const PENALTY_MS = 1000;

type Part = 'prompt' | 'answer';
type Columns = Record<Part, Question[]>;

function drawPairs(quiz: Quiz): Question[] {
  const pairs = quiz.distinctPairs(PAIRS, Math.random);
  const tall = pairs.filter(({ prompt, answer }) => needsTallTile(prompt) || needsTallTile(answer));
  return tall.length > 1 ? pairs.slice(0, TALL_PAIRS) : pairs;
}

export function Match({ first }: { first: Side }): ReactNode {
  const { id, cards, shelf } = useDeck();
  const quiz = useMemo(() => new Quiz(cards, first), [cards, first]);
  const [pairs, setPairs] = useState(() => drawPairs(quiz));
  const [columns, setColumns] = useState<Columns | null>(null);
  const [result, setResult] = useState<{ seconds: number; best: number } | null>(null);

  function finish(seconds: number): void {
    const best = Math.min(seconds, shelf.read<number>(`${id}.best`) ?? Infinity);
    shelf.write(`${id}.best`, best);
    setResult({ seconds, best });
    setColumns(null);
    setPairs(drawPairs(quiz));
  }

  if (columns) return <Board {...{ columns, first }} onFinish={finish} />;
  if (pairs.length < 2) return <Pause>{texts.tooFewToMatch()}</Pause>;
  return (
    <Pause title={result ? texts.yourTime(result) : undefined}>
      {result && (
        <p>
          {result.seconds === result.best
            ? texts.newBest()
            : texts.bestTime({ seconds: result.best })}
        </p>
      )}
      {!result && <p>{texts.aboutMatch()}</p>}
      <Control
        isPrimary
        autoFocus={result !== null}
        onClick={() => setColumns({ prompt: pairs, answer: shuffled(pairs, Math.random) })}
      >
        {result ? texts.playAgain() : texts.start()}
      </Control>
    </Pause>
  );
}

function Clock({ since }: { since: number }): ReactNode {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const ticking = setInterval(() => setNow(performance.now()), 1000);
    return () => clearInterval(ticking);
  }, []);
  return (
    <span role="timer" aria-label={texts.time()}>
      {texts.seconds({ seconds: Math.max(0, Math.round((now - since) / 1000)) })}
    </span>
  );
}

interface BoardProps {
  columns: Columns;
  first: Side;
  onFinish(seconds: number): void;
}

function Board({ columns, first, onFinish }: BoardProps): ReactNode {
  const deck = useDeck();
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => board.current?.focus({ preventScroll: true }), []);
  // A wrong pair moves the start back.
  const [start, setStart] = useState(() => performance.now());
  const [found, setFound] = useState<Question[]>([]);
  const [picked, setPicked] = useState<Partial<Record<Part, Question>>>({});
  const isWrong = !!picked.prompt && !!picked.answer;
  const left = columns.prompt.length - found.length;

  function pick(part: Part, question: Question, time: number): void {
    if (found.includes(question)) return;
    const next = { ...(!isWrong && picked), [part]: question };
    const isPair = next.prompt === next.answer;
    setPicked(isPair ? {} : next);
    if (isPair && left === 1) onFinish((time - start) / 1000);
    else if (isPair) setFound([...found, question]);
    else if (next.prompt && next.answer) setStart(start - PENALTY_MS);
  }

  const sides = { prompt: first, answer: otherSide(first) };
  return (
    <div ref={board} tabIndex={-1} className={styles.board}>
      <div className={styles.status}>
        <span role="status">{isWrong ? texts.notAPair() : texts.pairsLeft({ left })}</span>
        <Clock since={start} />
      </div>
      {(['prompt', 'answer'] as const).map((part) => (
        <div
          key={part}
          role="group"
          aria-label={sideName(deck, sides[part])}
          className={styles.column}
        >
          {columns[part].map((question) => {
            const [isFound, isPicked] = [found.includes(question), picked[part] === question];
            return (
              <Tile
                key={question.id}
                face={question[part]}
                side={sides[part]}
                state={isFound ? 'right' : isPicked && isWrong ? 'wrong' : undefined}
                aria-pressed={isPicked && !isWrong}
                aria-disabled={isFound}
                onClick={({ timeStamp }) => pick(part, question, timeStamp)}
              >
                {isFound && <Check />}
              </Tile>
            );
          })}
        </div>
      ))}
    </div>
  );
}
