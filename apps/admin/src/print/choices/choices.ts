import { createContext, use } from 'react';
import type { Deck } from './deck';
import type { AnyForm } from './game-form';
import {
  applyChange,
  type Change,
  type Duplex,
  type FullPrint,
  type GameName,
  type GenerationInput,
  type Paper,
  type PresetInput,
  type PrintInput,
} from './input';
import type { Equipment, GameDescription, Printer } from './queries';

export type ChosenInput = GenerationInput & {
  print: PrintInput & { paper: Paper; duplex: Duplex };
};

export interface Choices {
  /** Null for number bingo. */
  deck: Deck | null;
  equipment: Equipment;
  game: AnyForm;
  /** What the API says of the game with no options chosen: its defaults. */
  usual: GameDescription;
  /** What it says of the game as it stands. */
  described: GameDescription;
  /** The options that suit the deck, which hold until others are chosen. */
  suggested: Change;
  /** Whether the game's own options are still those. */
  isAsSuggested: boolean;
  /** What the cards in use have that could be left off. */
  extras: { hasHints: boolean; hasReadings: boolean };
  /** Whether hints are left out unasked, since they would give answers away. */
  hidesHints: boolean;
  /** The cards or the class have changed, and the options that suit them are still to come. */
  isSettling: boolean;
  printer: Printer | null;
  pupils: number | null;
  /** The cards that are in use: those chosen, or else all. In a pack, those of its largest deck. */
  cardCount: number;
  /** Everything chosen, as the API takes it. It has no seed until the first preview draws one. */
  input: ChosenInput;
  change(change: Change): void;
  /** Takes one of the API's ways out of a refusal or a warning. */
  applyFix(fix: Change): void;
  chooseGame(name: GameName): void;
  /** The teacher's own choices, without what only suits this deck or this class. */
  preset: PresetInput;
  applyPreset(preset: PresetInput): void;
  choosePrinter(id: string | null): void;
  setPupils(pupils: number | null): void;
  /** Forgets what was chosen for this game of this deck. Absent when nothing was. */
  reset?(): void;
}

export const ChoicesContext = createContext<Choices | null>(null);

export function useChoices(): Choices {
  const choices = use(ChoicesContext);
  if (!choices) throw new Error('useChoices needs a ChoicesProvider around it');
  return choices;
}

/** What a field of PrintInput needs: the options as they stand, and a way to change some. */
export function usePrintOptions(): [FullPrint, (print: PrintInput) => void] {
  const { equipment, input, change } = useChoices();
  const defaults = equipment.printRules.defaults as FullPrint;
  return [applyChange(defaults, input.print), (print) => change({ print })];
}
