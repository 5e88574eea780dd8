import type { Side } from '@deckwright/deck';
import { useEffect, useMemo } from 'react';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import type { Card } from '@/working-copy/model/card';
import { cardOf } from '@/working-copy/model/working-copy';
import { useEditor, useSessionState } from '../open-deck/editor-context';
import { isPile, sideWithHeadings } from './headings';

const DeckProblems = graphql(`
  query DeckProblems($id: ID!) {
    deck(id: $id) {
      version
      problems {
        code
        message
        cardIds
      }
    }
  }
`);

export interface Problem {
  message: string;
  /** For a clash, all the cards in it. */
  clashing?: string[];
}

export type ProblemsByCard = ReadonlyMap<string, Problem[]>;

/**
 * What would spoil a print, by card. The server judges it with the printer's own fonts after each
 * save. Where one side has `headings`, sharing one is no problem.
 */
export function useProblems(): { problems: ProblemsByCard; headings?: Side } {
  const { deckId: id, session } = useEditor();
  const version = useSessionState(({ copy }) => copy.version);
  const { data, isFetching, errorUpdatedAt, dataUpdatedAt, refetch } = useApiQuery(
    DeckProblems,
    { id },
    { gcTime: 0 },
  );
  const isStale = !!data?.deck && data.deck.version < version;
  const hasFailed = errorUpdatedAt > dataUpdatedAt;

  // One question at a time, however quickly the saves follow each other.
  useEffect(() => {
    if (isFetching || !(isStale || hasFailed)) return;
    const timer = setTimeout(refetch, hasFailed ? 10_000 : 100);
    return () => clearTimeout(timer);
  }, [isStale, isFetching, hasFailed, refetch]);

  const judged = data?.deck;
  return useMemo(() => {
    const found = judged?.problems ?? [];
    const cardsOf = (ids: readonly string[]): Card[] => ids.map((one) => cardOf(session.copy, one));
    const hasClash = found.some(({ code }) => code === 'CLASH');
    const headings = hasClash ? sideWithHeadings(cardsOf(session.copy.order)) : undefined;
    const problems = new Map<string, Problem[]>();
    for (const { code, message, cardIds } of found) {
      const clashing = code === 'CLASH' ? cardIds : undefined;
      if (clashing && headings && isPile(cardsOf(clashing), headings)) continue;
      const problem = { message, clashing };
      for (const cardId of cardIds)
        problems.set(cardId, [...(problems.get(cardId) ?? []), problem]);
    }
    return { problems, headings };
  }, [judged, session]);
}
