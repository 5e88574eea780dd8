import type { ReactNode } from 'react';
import { Segmented } from '@/ui/segmented';
import { useChoices } from '../../choices/choices';
import type { GameForm, OptionsProps } from '../../choices/game-form';
import { CountField, sidesOf } from '../kit/fields';
import { useGameOptions } from '../kit/use-game-options';
import { Picture } from './picture';
import { texts } from './texts';

function Options({ settled }: OptionsProps<'sentences'>): ReactNode {
  const { deck } = useChoices();
  const [options, change] = useGameOptions('sentences');
  return (
    <>
      <Segmented
        label={texts.side()}
        options={sidesOf(deck)}
        value={options.side ?? settled?.side ?? 'FRONT'}
        onChange={(side) => change({ side })}
      />
      <CountField
        label={texts.sentences()}
        minValue={1}
        value={options.sentenceCount ?? settled?.sentenceCount}
        onChange={(sentenceCount) => change({ sentenceCount })}
      />
    </>
  );
}

export const sentences: GameForm<'sentences'> = {
  name: 'sentences',
  title: texts.title,
  description: texts.description,
  Options,
  describe: ({ side, sentenceCount }) => [texts.sentenceCount({ side, count: sentenceCount })],
  Picture,
};
