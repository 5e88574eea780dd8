import type { ReactNode } from 'react';
import { NumberField } from '@/ui/number-field';
import { Segmented } from '@/ui/segmented';
import { Switch } from '@/ui/switch';
import type { GameForm, OptionsProps } from '../../choices/game-form';
import { optionsOf } from '../../choices/names';
import { useGameOptions } from '../kit/use-game-options';
import { Picture } from './picture';
import { texts } from './texts';

const PIECES = { TRIANGLE: texts.triangles, SQUARE: texts.squares };

function Options({ settled }: OptionsProps<'jigsaw'>): ReactNode {
  const [options, change] = useGameOptions('jigsaw');
  const piece = options.piece ?? settled?.piece ?? 'TRIANGLE';
  return (
    <>
      <Segmented
        label={texts.pieces()}
        options={optionsOf(PIECES)}
        value={piece}
        onChange={(piece) => change({ piece })}
      />
      <NumberField
        label={texts.pairs()}
        description={piece === 'SQUARE' ? texts.squareCounts() : texts.triangleCounts()}
        minValue={6}
        maxValue={40}
        value={options.pairCount ?? settled?.pairCount}
        onChange={(pairCount) => change({ pairCount })}
      />
      <Switch
        label={texts.decoys()}
        description={texts.decoysUse()}
        isSelected={options.decoys ?? false}
        onChange={(decoys) => change({ decoys })}
      />
    </>
  );
}

export const jigsaw: GameForm<'jigsaw'> = {
  name: 'jigsaw',
  title: texts.title,
  description: texts.description,
  Options,
  describe: ({ piece, pairCount, decoys }) => [
    texts.pairCount({ count: pairCount }),
    PIECES[piece](),
    decoys && texts.decoys(),
  ],
  Picture,
};
