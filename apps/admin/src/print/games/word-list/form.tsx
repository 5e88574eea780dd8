import type { ReactNode } from 'react';
import { Segmented } from '@/ui/segmented';
import { useChoices } from '../../choices/choices';
import type { GameForm } from '../../choices/game-form';
import { mixedSide, sidesOf } from '../kit/fields';
import { useGameOptions } from '../kit/use-game-options';
import { Picture } from './picture';
import { texts } from './texts';

function Options(): ReactNode {
  const { deck } = useChoices();
  const [options, change] = useGameOptions('wordList');
  return (
    <Segmented
      label={texts.firstSide()}
      options={[...sidesOf(deck), mixedSide()]}
      value={options.firstSide ?? null}
      onChange={(firstSide) => change({ firstSide })}
    />
  );
}

export const wordList: GameForm<'wordList'> = {
  name: 'wordList',
  title: texts.title,
  description: texts.description,
  Options,
  describe: ({ firstSide }) => [texts.firstSideIs({ side: firstSide })],
  Picture,
};
