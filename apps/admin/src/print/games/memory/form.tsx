import type { ReactNode } from 'react';
import { Select } from '@/ui/select';
import { Switch } from '@/ui/switch';
import { useChoices } from '../../choices/choices';
import type { GameForm, OptionsProps } from '../../choices/game-form';
import { optionsOf } from '../../choices/names';
import { CountField } from '../kit/fields';
import { useGameOptions } from '../kit/use-game-options';
import { Picture } from './picture';
import { texts } from './texts';

const BACKS = {
  NONE: { label: texts.blank, description: texts.blankUse },
  PATTERN: { label: texts.onePattern, description: texts.onePatternUse },
  TWO_PATTERNS: { label: texts.twoPatterns, description: texts.twoPatternsUse },
};

function Options({ settled }: OptionsProps<'memory'>): ReactNode {
  const [options, change] = useGameOptions('memory');
  const { cardCount } = useChoices();
  const hasRest = !!options.pairCount && options.pairCount < cardCount;
  return (
    <>
      <CountField
        label={texts.pairs()}
        value={options.pairCount ?? settled?.pairCount}
        onChange={(pairCount) => change({ pairCount })}
      />
      {hasRest && (
        <Switch
          label={texts.furtherSets()}
          description={texts.furtherSetsUse()}
          isSelected={!!options.furtherSets}
          onChange={(furtherSets) => change({ furtherSets })}
        />
      )}
      <Select
        label={texts.backs()}
        options={optionsOf(BACKS)}
        value={options.backs ?? null}
        onChange={(backs) => change({ backs })}
      />
    </>
  );
}

export const memory: GameForm<'memory'> = {
  name: 'memory',
  title: texts.title,
  description: texts.description,
  Options,
  describe: ({ pairCount, furtherSets, backs }) => [
    texts.pairCount({ count: pairCount }),
    furtherSets && texts.withFurtherSets(),
    texts.backsAre({ backs }),
  ],
  Picture,
};
