import { useEffect, useEffectEvent, useState } from 'react';
import type { ApiError } from '@/api/api-error';
import { graphql, type ResultOf } from '@/api/graphql';
import { useChoices, type ChosenInput } from '../choices/choices';
import { useDeckQuery } from '../choices/use-deck-query';
import { SheetFields, type Part } from './sheet';
import { usePace } from './use-pace';

const PlanQuery = graphql(
  `
    query PrintPlan($input: GenerationInput!, $part: PrintPart!, $number: Int!) {
      preview(input: $input) {
        seed
        deckVersion
        fingerprint
        cardCount
        cardWidth
        cardHeight
        sheetCount
        keyPageCount
        settled {
          game
          options
          isCut
          hasBacks
        }
        sheet(part: $part, number: $number) {
          ...SheetFields
        }
        spaced: sheetCountWith(print: { packing: GRID })
        dense: sheetCountWith(print: { packing: DENSE })
        flipped: sheetCountWith(print: { duplex: LONG_EDGE })
        folded: sheetCountWith(print: { duplex: FOLD })
      }
    }
  `,
  [SheetFields],
);

/** What an input would print, with that input and its code. */
export type Plan = ResultOf<typeof PlanQuery>['preview'] & { input: ChosenInput; part: Part };

/** The sheet to show. Past the end, it is the last. */
interface Place {
  part: Part;
  number: number;
}

const FIRST_SHEET: Place = { part: 'CARDS', number: 1 };

export interface Planning {
  /** While a new plan is on its way, the one before it. */
  plan?: Plan;
  error: ApiError | null;
  isUpdating: boolean;
  retry: () => void;
  place: Place;
  turnTo: (place: Place) => void;
}

/** Long enough to skip the keys of a word. */
const PAUSE = 120;

export function usePlan(): Planning {
  const { input, isSettling, change } = useChoices();
  const waitFor = usePace(PAUSE);

  // Another game starts at its first sheet; another option stays on the same one.
  const [game] = Object.keys(input.game);
  const [turned, setTurned] = useState({ game, place: FIRST_SHEET });
  const place = turned.game === game ? turned.place : FIRST_SHEET;

  const { data, error, isPlaceholderData, refetch } = useDeckQuery(
    PlanQuery,
    { input, ...place },
    // Asking with no code must draw a new one each time.
    { gcTime: 0, enabled: !isSettling, waitFor },
  );
  const isUpdating = isPlaceholderData || isSettling;

  const drawn = !isUpdating && !input.seed ? data?.preview.seed : undefined;
  const keepCode = useEffectEvent((seed: string) => change({ seed }));
  useEffect(() => {
    if (drawn) keepCode(drawn);
  }, [drawn]);

  const plan = data && {
    ...data.preview,
    part: data.asked.part,
    input: { ...(data.asked.input as ChosenInput), seed: data.preview.seed },
  };
  const turnTo = (place: Place): void => setTurned({ game, place });
  return { plan, error, isUpdating, retry: refetch, place, turnTo };
}
