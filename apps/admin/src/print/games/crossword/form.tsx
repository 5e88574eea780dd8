import type { ReactNode } from 'react';
import { Switch } from '@/ui/switch';
import type { GameForm, OptionsProps } from '../../choices/game-form';
import { useGameOptions } from '../kit/use-game-options';
import { describePuzzle, PuzzleFields } from '../puzzle/fields';
import { Picture } from './picture';
import { texts } from './texts';

function Options({ settled }: OptionsProps<'crossword'>): ReactNode {
  const [options, change] = useGameOptions('crossword');
  return (
    <PuzzleFields name="crossword" settled={settled}>
      <Switch
        label={texts.wordBank()}
        isSelected={options.wordBank ?? false}
        onChange={(wordBank) => change({ wordBank })}
      />
    </PuzzleFields>
  );
}

export const crossword: GameForm<'crossword'> = {
  name: 'crossword',
  title: texts.title,
  description: texts.description,
  Options,
  describe: (options) => [...describePuzzle(options), options.wordBank && texts.hasWordBank()],
  Picture,
};
