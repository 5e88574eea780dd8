import type { ReactNode } from 'react';
import { Select } from '@/ui/select';
import { Switch } from '@/ui/switch';
import type { GameForm, OptionsProps } from '../../choices/game-form';
import { optionsOf } from '../../choices/names';
import { useGameOptions } from '../kit/use-game-options';
import { describePuzzle, PuzzleFields } from '../puzzle/fields';
import { Picture } from './picture';
import { texts } from './texts';

const DIFFICULTIES = {
  EASY: { label: texts.easy, description: texts.easyMeans },
  MEDIUM: { label: texts.medium, description: texts.mediumMeans },
  HARD: { label: texts.hard, description: texts.hardMeans },
};

function Options({ settled }: OptionsProps<'wordSearch'>): ReactNode {
  const [options, change] = useGameOptions('wordSearch');
  return (
    <PuzzleFields name="wordSearch" settled={settled}>
      <Select
        label={texts.difficulty()}
        options={optionsOf(DIFFICULTIES)}
        value={options.difficulty ?? null}
        onChange={(difficulty) => change({ difficulty })}
      />
      <Switch
        label={texts.clues()}
        isSelected={options.clues ?? false}
        onChange={(clues) => change({ clues })}
      />
    </PuzzleFields>
  );
}

export const wordSearch: GameForm<'wordSearch'> = {
  name: 'wordSearch',
  title: texts.title,
  description: texts.description,
  Options,
  describe: (options) => [
    ...describePuzzle(options),
    DIFFICULTIES[options.difficulty].label(),
    options.clues && texts.hasClues(),
  ],
  Picture,
};
