import type { ReactNode } from 'react';
import { NumberField } from '@/ui/number-field';
import { Segmented } from '@/ui/segmented';
import { Switch } from '@/ui/switch';
import { useChoices } from '../../choices/choices';
import type { OptionsProps } from '../../choices/game-form';
import type { GameOptions, Settled } from '../../choices/input';
import { mixedSide, sidesOf } from '../kit/fields';
import { useGameOptions } from '../kit/use-game-options';
import { texts } from './texts';

type Puzzle = 'wordSearch' | 'crossword';

/** Languages whose vowels are marks that a puzzle may go without. */
const POINTED = /^(?:ar|fa|he|ps|ur|yi)\b/;

/** The options that both puzzles have, round those of one. */
export function PuzzleFields({
  name,
  settled,
  children,
}: OptionsProps<Puzzle> & { name: Puzzle; children: ReactNode }): ReactNode {
  const { deck, equipment } = useChoices();
  const [options, change] = useGameOptions(name);
  const isPointed = [deck?.frontLanguage, deck?.backLanguage].some((tag) =>
    POINTED.test(tag ?? ''),
  );
  return (
    <>
      <Segmented
        label={texts.side()}
        options={[...sidesOf(deck), mixedSide()]}
        value={options.side ?? settled?.side ?? null}
        onChange={(side) => change({ side })}
      />
      <NumberField
        label={texts.words()}
        minValue={2}
        maxValue={equipment.printRules.limits.puzzleWords}
        value={options.wordCount ?? settled?.wordCount}
        onChange={(wordCount) => change({ wordCount })}
      />
      {children}
      <Switch
        label={texts.lowerCase()}
        isSelected={options.lowerCase ?? false}
        onChange={(lowerCase) => change({ lowerCase })}
      />
      {(isPointed || options.vowelMarks === false) && (
        <Switch
          label={texts.vowelMarks()}
          isSelected={options.vowelMarks ?? true}
          onChange={(vowelMarks) => change({ vowelMarks })}
        />
      )}
    </>
  );
}

export function describePuzzle(options: Settled<GameOptions<Puzzle>>): (string | false)[] {
  return [
    texts.wordCount({ count: options.wordCount }),
    texts.sideIs({ side: options.side }),
    options.lowerCase && texts.lowerCase(),
  ];
}
