import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { currentLocale } from '@/language/locale';
import { Loading } from '@/ui/states';
import { ChoicesContext, type Choices } from './choices';
import type { Deck } from './deck';
import { startOf, type AnyForm } from './game-form';
import { hintsWithout } from './hints';
import { applyChange, type Change } from './input';
import { inputOf } from './input-of';
import { goToDecks, readLink, writeLink, type Chosen } from './link';
import { changeOf, presetOf } from './preset';
import { languageBeingLearnt } from './print-language';
import type { Equipment, GameDescription } from './queries';
import { useDescription, useUsual } from './use-description';
import { useMemory } from './use-memory';
import { useSuggestions } from './use-suggestions';

interface ChoicesProviderProps {
  deck: Deck | null;
  equipment: Equipment;
  /** Those that can be chosen, starting with the usual one. */
  forms: [AnyForm, ...AnyForm[]];
  children: ReactNode;
}

/** A tab starts from its link or else from what the browser remembers, and then keeps both up to date. */
export function ChoicesProvider({
  deck,
  equipment,
  forms,
  children,
}: ChoicesProviderProps): ReactNode {
  const memory = useMemory(deck, equipment);
  const { printer } = memory;
  const formOf = (name = ''): AnyForm => forms.find((form) => form.name === name) ?? forms[0];

  function open(): Chosen {
    const { game, seed, options } = readLink();
    const form = formOf(game ?? memory.lastGame);
    return { ...(options ?? memory.recall(form)), game: form.name, seed };
  }
  const [chosen, setChosen] = useState(open);
  // One event may make several changes.
  const latest = useRef(chosen);
  function show(next: Chosen): void {
    latest.current = next;
    setChosen(next);
  }
  function update(changed: object): void {
    show(applyChange(latest.current, changed));
    memory.remember(latest.current, changed);
  }

  useEffect(() => writeLink(chosen), [chosen]);
  // A pasted link that differs only in its options does not load the page again.
  const followLink = useEffectEvent(() => (readLink().options ? show(open()) : writeLink(chosen)));
  useEffect(() => {
    addEventListener('hashchange', followLink);
    return () => removeEventListener('hashchange', followLink);
  }, []);

  const game = formOf(chosen.game);
  const knownOf = (name: string): GameDescription =>
    equipment.printRules.games.find((one) => one.game === name) as GameDescription;
  const known = knownOf(game.name);
  const { mayKeepClashes } = known;
  const { suggestions, isStale } = useSuggestions(deck, chosen);
  const suggestion = suggestions?.games.find((one) => chosen.suited && one.game === game.name);
  const suggested = (suggestion?.input ?? {}) as Change;
  const cardCount = suggestions?.cardCount ?? 0;
  // Plain cards have words of ours only in the margin, and those are for the teacher.
  const language = known.group === 'CARDS' ? undefined : languageBeingLearnt(deck, currentLocale());
  const setting = { deck, cardCount, game, mayKeepClashes, printer, suggested, language };
  const asked = inputOf(chosen, setting);
  const bare = startOf(game, { hasDeck: deck !== null, cardCount: 0, pupils: null });
  const usual = useUsual(known, bare, asked.print.language);
  const described = useDescription(asked.game, usual);
  if (!suggestions) return <Loading />;

  const hints =
    asked.hints ?? hintsWithout(suggestion?.tellingHints ?? [], described.questionSides);
  const input = { ...asked, hints };

  function change({ seed, cardIds, clashes, readings, print, ...rest }: Change): void {
    const { paper, duplex, typeface, language, rulesCard, ...layout } = print ?? {};
    if (seed !== undefined) update({ seed });
    if (cardIds !== undefined) update({ cardIds });
    if (readings !== undefined) update({ readings });
    if (typeface !== undefined) update({ typeface });
    if (language !== undefined) update({ language });
    if (rulesCard !== undefined) update({ rulesCard });
    if (paper || duplex) {
      const feed = { paper: paper ?? input.print.paper, duplex: duplex ?? input.print.duplex };
      update({ feed: { ...feed, printerId: printer?.id ?? null } });
    }
    // A clash is the deck's, so its way out holds for every game that needs one.
    const isOwn = knownOf(latest.current.game).mayKeepClashes;
    if (clashes !== undefined) update(isOwn ? { own: { clashes } } : { clashes });
    if (Object.keys({ ...rest, ...layout }).length > 0) update({ own: { ...rest, print: layout } });
    if (latest.current.mend) {
      const overruled = Object.keys(rest.game?.[game.name] ?? {}).map((option) => [option, null]);
      update({ mend: { game: { [game.name]: Object.fromEntries(overruled) } } });
    }
  }

  const choices: Choices = {
    ...{ deck, equipment, game, usual, described, printer, cardCount, input, change },
    suggested,
    isAsSuggested: !!chosen.suited && !chosen.own?.game && !chosen.mend,
    extras: suggestions,
    hidesHints: hints !== asked.hints,
    isSettling: isStale,
    pupils: chosen.pupils ?? null,
    applyFix(fix) {
      const { deckIds, cardIds } = fix;
      if (deckIds) return goToDecks(deckIds, { ...latest.current, cardIds: cardIds ?? undefined });
      if (!fix.game) return change(fix);
      if (chosen.mend?.cardCount !== cardCount) update({ mend: null });
      update({ mend: { cardCount, game: fix.game } });
    },
    chooseGame(name) {
      const { own, suited } = memory.recall(formOf(name));
      show({ ...latest.current, own, suited, mend: undefined });
      update({ game: name });
    },
    preset: presetOf(chosen, bare),
    applyPreset(preset) {
      const { duplex } = input.print;
      update({ game: Object.keys(preset.game)[0], own: null, mend: null, suited: true });
      change(changeOf(preset, duplex === 'FOLD' ? (printer?.duplex ?? 'LONG_EDGE') : duplex));
    },
    choosePrinter(id) {
      memory.rememberPrinter(id);
      show({ ...latest.current, feed: memory.feedOf(id) });
    },
    setPupils: (pupils) => update({ pupils }),
    reset: (chosen.own ?? chosen.mend) && (() => update({ own: null, mend: null, suited: true })),
  };
  return <ChoicesContext value={choices}>{children}</ChoicesContext>;
}
