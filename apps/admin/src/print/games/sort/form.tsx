import type { ReactNode } from 'react';
import { Segmented } from '@/ui/segmented';
import { useChoices } from '../../choices/choices';
import type { GameForm } from '../../choices/game-form';
import { BacksSwitch, describeBacks, sidesOf } from '../kit/fields';
import { useGameOptions } from '../kit/use-game-options';
import { Picture } from './picture';
import { texts } from './texts';

function Options(): ReactNode {
  const { deck } = useChoices();
  const [options, change] = useGameOptions('sort');
  return (
    <>
      <Segmented
        label={texts.headings()}
        options={sidesOf(deck)}
        value={options.headings ?? null}
        onChange={(headings) => change({ headings })}
      />
      <BacksSwitch options={options} onChange={change} />
    </>
  );
}

export const sort: GameForm<'sort'> = {
  name: 'sort',
  title: texts.title,
  description: texts.description,
  Options,
  describe: (options) => [texts.headingsOn({ side: options.headings }), describeBacks(options)],
  Picture,
};
