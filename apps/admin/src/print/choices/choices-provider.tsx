import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { bingo } from '../games/bingo';
import { flashcards } from '../games/flashcards';
import { gameNamed } from '../games/games';
import type { Deck, Equipment } from '../queries';
import { ChoicesContext, type Choices, type ChosenInput } from './choices';
import { applyChange, type Change, type GameName, type PrintInput } from './input';
import { usualPaper } from './paper';
import { useRemembered } from './use-remembered';

/** What holds for every deck. */
interface Classroom {
  pupils: number;
  printerId: string;
  /** By printer, and under "latest" for one that has not been used yet. */
  feeds: Record<string, Pick<ChosenInput['print'], 'paper' | 'duplex'>>;
}

interface DeckChoices {
  game: GameName;
  typeface: PrintInput['typeface'];
  clashes: ChosenInput['clashes'];
  games: Partial<Record<GameName, Change>>;
}

function setAddress(game: GameName, code?: string | null): void {
  const query = new URLSearchParams(location.search);
  query.set('game', game);
  if (code === null) query.delete('code');
  else if (code) query.set('code', code);
  history.replaceState(null, '', `?${query}`);
}

interface ChoicesProviderProps {
  deck: Deck | null;
  equipment: Equipment;
  children: ReactNode;
}

/**
 * Each choice lasts as long as a teacher would expect. The game and the code are in the address,
 * the paper goes with the printer, options go with the deck, and chosen cards end with the tab.
 */
export function ChoicesProvider({ deck, equipment, children }: ChoicesProviderProps): ReactNode {
  const address = useSearchParams();
  const deckKey = `decks/${deck?.id ?? 'none'}`;
  const [classroom, changeClassroom] = useRemembered<Classroom>(localStorage, 'classroom');
  const [kept, changeKept] = useRemembered<DeckChoices>(localStorage, deckKey);
  const [visit, changeVisit] = useRemembered<{ cardIds: string[] }>(sessionStorage, deckKey);

  const wanted = address.get('game') ?? kept.game ?? '';
  const game = deck ? (gameNamed(wanted) ?? flashcards) : bingo;
  const printer = equipment.printers.find(({ id }) => id === classroom.printerId) ?? null;
  const feedKey = printer?.id ?? 'none';
  const pupils = classroom.pupils ?? null;
  const own = kept.games?.[game.name];

  const usual: ChosenInput = {
    deckId: deck?.id,
    seed: address.get('code') || undefined,
    cardIds: visit.cardIds,
    clashes: kept.clashes,
    game: game.start?.({ deck, pupils }) ?? { [game.name]: {} },
    print: {
      paper: usualPaper(navigator.language, Intl.DateTimeFormat().resolvedOptions().timeZone),
      duplex: 'LONG_EDGE',
      ...(classroom.feeds?.[feedKey] ?? classroom.feeds?.latest),
      backOffsetX: printer?.backOffsetX,
      backOffsetY: printer?.backOffsetY,
      typeface: kept.typeface,
    },
  };

  function change({ seed, cardIds, clashes, print, ...rest }: Change): void {
    const { paper, duplex, typeface, ...layout } = print ?? {};
    if (seed !== undefined) setAddress(game.name, seed);
    if (cardIds !== undefined) changeVisit({ cardIds });
    if (paper || duplex) {
      const feed = { paper: paper ?? usual.print.paper, duplex: duplex ?? usual.print.duplex };
      changeClassroom({ feeds: { [feedKey]: feed, latest: feed } });
    }
    changeKept({ typeface });
    // A clash is the deck's, so its way out holds for every game, save the one that few games have.
    if (clashes === 'KEEP') changeKept({ games: { [game.name]: { clashes } } });
    else if (clashes !== undefined)
      changeKept({ clashes, games: own && { [game.name]: { clashes: null } } });
    if (Object.keys({ ...rest, ...layout }).length > 0) {
      changeKept({ games: { [game.name]: { ...rest, print: layout } } });
    }
  }

  const choices: Choices = {
    ...{ deck, equipment, game, printer, pupils, change },
    input: applyChange(usual, own ?? {}),
    chooseGame(name) {
      setAddress(name);
      changeKept({ game: name });
    },
    choosePrinter: (printerId) => changeClassroom({ printerId }),
    setPupils: (pupils) => changeClassroom({ pupils }),
    reset: own && (() => changeKept({ games: { [game.name]: null } })),
  };
  return <ChoicesContext value={choices}>{children}</ChoicesContext>;
}
