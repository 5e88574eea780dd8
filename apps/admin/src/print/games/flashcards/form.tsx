import type { ReactNode } from 'react';
import { Segmented } from '@/ui/segmented';
import { Switch } from '@/ui/switch';
import { useChoices } from '../../choices/choices';
import type { GameForm, OptionsProps } from '../../choices/game-form';
import { optionsOf } from '../../choices/names';
import { mixedSide, sidesOf } from '../kit/fields';
import { useGameOptions } from '../kit/use-game-options';
import { Picture } from './picture';
import { texts } from './texts';

const LAYOUTS = { TWO_SIDED: texts.twoSided, ONE_SIDE: texts.oneSide, TOGETHER: texts.together };

function Options({ settled }: OptionsProps<'flashcards'>): ReactNode {
  const { deck } = useChoices();
  const [options, change] = useGameOptions('flashcards');
  const layout = options.layout ?? 'TWO_SIDED';
  const hasNoBacks = layout === 'TWO_SIDED' && settled?.layout === 'ONE_SIDE';
  return (
    <>
      <Segmented
        label={texts.layout()}
        description={layout === 'TOGETHER' ? texts.togetherUse() : hasNoBacks && texts.noBacks()}
        options={optionsOf(LAYOUTS)}
        value={layout}
        onChange={(layout) => change({ layout })}
      />
      <Segmented
        label={texts.firstSide({ layout })}
        options={[...sidesOf(deck), mixedSide()]}
        value={options.firstSide ?? null}
        onChange={(firstSide) => change({ firstSide })}
      />
      <Switch
        label={texts.shuffle()}
        isSelected={!!options.shuffle}
        onChange={(shuffle) => change({ shuffle })}
      />
      <Switch
        label={texts.cornerLabel()}
        isSelected={!!options.cornerLabel}
        onChange={(cornerLabel) => change({ cornerLabel })}
      />
    </>
  );
}

export const flashcards: GameForm<'flashcards'> = {
  name: 'flashcards',
  title: texts.title,
  description: texts.description,
  Options,
  describe: ({ firstSide, shuffle, layout }) => [
    (layout === 'ONE_SIDE' || layout === 'TOGETHER') && LAYOUTS[layout](),
    texts.sideFirst({ firstSide }),
    shuffle ? texts.shuffled() : texts.inOrder(),
  ],
  Picture,
};
