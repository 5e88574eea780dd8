import { useRef, useState } from 'react';

export interface Ticks<Deck> {
  /** In the order shown. A deck that a search hides is not acted on, but keeps its tick. */
  decks: Deck[];
  has(id: string): boolean;
  /** With Shift, it does the same to every deck back to the one that was ticked last. */
  tick(id: string, isTicked: boolean, withShift: boolean): void;
  tickOnly(decks: Deck[]): void;
}

export function useTicks<Deck extends { id: string }>(shown: Deck[]): Ticks<Deck> {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const lastId = useRef<string>(null);
  return {
    decks: shown.filter(({ id }) => ids.has(id)),
    has: (id) => ids.has(id),
    tick(id, isTicked, withShift) {
      const order = shown.map((deck) => deck.id);
      const here = order.indexOf(id);
      const last = withShift ? order.indexOf(lastId.current ?? '') : -1;
      const from = last < 0 ? here : last;
      const run = order.slice(Math.min(from, here), Math.max(from, here) + 1);
      setIds(new Set(isTicked ? [...ids, ...run] : [...ids].filter((one) => !run.includes(one))));
      lastId.current = id;
    },
    tickOnly(decks) {
      setIds(new Set(decks.map(({ id }) => id)));
      lastId.current = null;
    },
  };
}
