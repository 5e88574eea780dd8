import { isEmptyFace, otherSide, type Side } from '@deckwright/deck';
import { ChevronLeft, ChevronRight, Maximize, Minimize, Shuffle } from 'lucide-react';
import { useMemo, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { useFullScreen } from '@/ui/use-full-screen';
import { sideName, useDeck } from '../deck-context';
import { shuffled } from '../model/shuffle';
import { texts } from '../texts';
import { Control, Controls, Pause } from './control';
import styles from './flip.module.css';
import { LargeFace } from './large-face';
import { Listen } from './listen';
import { useKeys } from './use-keys';

const SWIPE_PX = 50;

/** One card at a time, on a phone or across a whiteboard. */
export function Flip({
  first,
  startsFull = false,
}: {
  first: Side;
  startsFull?: boolean;
}): ReactNode {
  const deck = useDeck();
  const [order, setOrder] = useState<number[] | null>(null);
  const [{ place, isTurned }, show] = useState({ place: 0, isTurned: false });
  const { frame, isFull, setFull } = useFullScreen<HTMLDivElement>(startsFull);
  const touch = useRef({ x: 0, wasSwipe: false });
  const cards = useMemo(
    () => deck.cards.filter(({ front, back }) => !isEmptyFace(front) || !isEmptyFace(back)),
    [deck.cards],
  );

  // Cards that load after a shuffle follow in the deck's order.
  const card = cards[order?.[place] ?? place];
  const sides = [first, otherSide(first)].filter((side) => card && !isEmptyFace(card[side]));
  const side = (isTurned ? sides.at(-1) : sides[0]) ?? first;
  const move = (by: number): void =>
    show({ place: (place + by + cards.length) % cards.length, isTurned: false });
  const turn = (): void => show({ place, isTurned: !isTurned });
  // A clicker has two buttons, so forwards means the answer and then the next card.
  const forwards = (): void => (isTurned || sides.length < 2 ? move(1) : turn());
  const backwards = (): void => (isTurned ? turn() : move(-1));
  useKeys({
    ...{ ' ': turn, Enter: turn, PageDown: forwards, PageUp: backwards },
    ArrowRight: isFull ? forwards : () => move(1),
    ArrowLeft: isFull ? backwards : () => move(-1),
    ...(isFull && { ArrowDown: forwards, ArrowUp: backwards, Escape: () => setFull(false) }),
  });
  if (!card) return <Pause>{texts.noCards()}</Pause>;

  function endTouch({ clientX }: PointerEvent): void {
    const distance = clientX - touch.current.x;
    touch.current.wasSwipe = Math.abs(distance) > SWIPE_PX;
    if (touch.current.wasSwipe) move(distance < 0 ? 1 : -1);
  }
  function toggleShuffle(): void {
    setOrder(order ? null : shuffled([...cards.keys()], Math.random));
    show({ place: 0, isTurned: false });
  }

  return (
    <div ref={frame} className={styles.flip} data-full={isFull}>
      <div
        className={styles.card}
        data-turned={side !== sides[0]}
        aria-live="polite"
        onPointerDown={({ clientX }) => (touch.current = { x: clientX, wasSwipe: false })}
        onPointerUp={endTouch}
        onClick={() => touch.current.wasSwipe || turn()}
      >
        <span className={styles.side}>{sideName(deck, side)}</span>
        <LargeFace key={`${card.id} ${side}`} face={card[side]} side={side} />
      </div>
      <div className={styles.bar}>
        <Controls>
          <Control aria-label={texts.previous()} onClick={() => move(-1)}>
            <ChevronLeft />
          </Control>
          <Control isPrimary onClick={turn}>
            {texts.turnOver()}
          </Control>
          <Control aria-label={texts.next()} onClick={() => move(1)}>
            <ChevronRight />
          </Control>
        </Controls>
        <Controls>
          <span className={styles.place}>
            {texts.place({
              number: place + 1,
              count: cards.length + deck.cardCount - deck.cards.length,
            })}
          </span>
          <Listen face={card[side]} side={side} />
          <Control aria-pressed={order !== null} onClick={toggleShuffle}>
            <Shuffle />
            {texts.shuffle()}
          </Control>
          <Control
            aria-label={isFull ? texts.leaveFullScreen() : texts.fullScreen()}
            onClick={() => setFull(!isFull)}
          >
            {isFull ? <Minimize /> : <Maximize />}
          </Control>
        </Controls>
      </div>
    </div>
  );
}
