import type { Deck } from './deck';
import type { AnyForm } from './game-form';
import type { Change, FullPrint, GameName } from './input';
import type { Chosen, Feed } from './link';
import { usualPaper } from './paper';
import type { Equipment, Printer } from './queries';
import { useRemembered } from './use-remembered';

/** What holds for every deck. */
interface Classroom {
  pupils: number;
  printerId: string;
  /** By printer, and under "latest" for one that has not been used yet. */
  feeds: Record<string, Feed>;
}

const FOR_EVERY_GAME = ['typeface', 'language', 'readings', 'rulesCard', 'clashes'] as const;

interface DeckChoices extends Pick<Chosen, 'game' | (typeof FOR_EVERY_GAME)[number]> {
  games: Partial<Record<GameName, Change>>;
}

export interface Memory {
  printer: Printer | null;
  lastGame?: string;
  recall(game: AnyForm): Chosen;
  feedOf(printerId: string | null): Chosen['feed'];
  /** Keeps those parts of what is chosen that `changed` names. */
  remember(chosen: Chosen, changed: object): void;
  rememberPrinter(id: string | null): void;
}

/**
 * Each choice lasts as long as a teacher would expect: the paper goes with the printer, options go
 * with the deck, and chosen cards end with the tab.
 */
export function useMemory(deck: Deck | null, { printers, printRules }: Equipment): Memory {
  // Decks are seldom ticked in the same way twice, so all groups of them share their options.
  const deckKey = `decks/${deck ? (deck.only?.id ?? 'several') : 'none'}`;
  const visitKey = `decks/${deck?.ids.join() ?? 'none'}`;
  const [classroom, changeClassroom] = useRemembered<Classroom>(localStorage, 'classroom');
  const [kept, changeKept] = useRemembered<DeckChoices>(localStorage, deckKey);
  const [visit, changeVisit] = useRemembered<{ cardIds: string[] }>(sessionStorage, visitKey);
  const printer = printers.find(({ id }) => id === classroom.printerId) ?? null;

  // It names no printer, so that the printer's own flip edge comes first.
  const feedOf = (printerId: string | null): Feed => ({
    paper: usualPaper(navigator.language, Intl.DateTimeFormat().resolvedOptions().timeZone),
    duplex: (printRules.defaults as FullPrint).duplex,
    ...(classroom.feeds?.[printerId ?? 'none'] ?? classroom.feeds?.latest),
  });

  function remember(chosen: Chosen, changed: object): void {
    const { game, feed, own } = chosen;
    if ('game' in changed) changeKept({ game });
    for (const name of FOR_EVERY_GAME)
      if (name in changed) changeKept({ [name]: chosen[name] ?? null });
    if ('cardIds' in changed) changeVisit({ cardIds: chosen.cardIds ?? null });
    if ('pupils' in changed) changeClassroom({ pupils: chosen.pupils ?? null });
    if ('feed' in changed) {
      const latest = { paper: feed.paper, duplex: feed.duplex };
      changeClassroom({ feeds: { [feed.printerId ?? 'none']: latest, latest } });
    }
    // Replaced whole: mixed with those of a link, a width might be left without its height.
    if ('own' in changed)
      for (const options of [null, own]) changeKept({ games: { [game]: options } });
  }

  return {
    ...{ printer, feedOf, remember },
    lastGame: kept.game,
    recall: ({ name }) => ({
      game: name,
      pupils: classroom.pupils,
      cardIds: visit.cardIds,
      clashes: kept.clashes,
      typeface: kept.typeface,
      language: kept.language,
      readings: kept.readings,
      rulesCard: kept.rulesCard,
      suited: true,
      feed: feedOf(printer?.id ?? null),
      own: kept.games?.[name],
    }),
    rememberPrinter: (printerId) => changeClassroom({ printerId }),
  };
}
