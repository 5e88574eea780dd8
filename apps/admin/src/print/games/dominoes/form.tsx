import type { ReactNode } from 'react';
import type { GameForm, OptionsProps } from '../../choices/game-form';
import { describeEnds, EndsFields } from '../chain/fields';
import { BacksSwitch, CountField, describeBacks } from '../kit/fields';
import { useGameOptions } from '../kit/use-game-options';
import { Picture } from './picture';
import { texts } from './texts';

function Options({ settled }: OptionsProps<'dominoes'>): ReactNode {
  const [options, change] = useGameOptions('dominoes');
  return (
    <>
      <CountField
        label={texts.tiles()}
        value={options.cardCount ?? settled?.cardCount}
        onChange={(cardCount) => change({ cardCount })}
      />
      <EndsFields options={options} onChange={change} />
      <BacksSwitch options={options} onChange={change} />
    </>
  );
}

export const dominoes: GameForm<'dominoes'> = {
  name: 'dominoes',
  title: texts.title,
  description: texts.description,
  Options,
  describe: (options) => [
    texts.tileCount({ count: options.cardCount }),
    describeEnds(options),
    describeBacks(options),
  ],
  Picture,
};
