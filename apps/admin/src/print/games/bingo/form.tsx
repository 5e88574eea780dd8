import type { ReactNode } from 'react';
import { Segmented } from '@/ui/segmented';
import { Select } from '@/ui/select';
import { Switch } from '@/ui/switch';
import { useChoices } from '../../choices/choices';
import type { GameForm } from '../../choices/game-form';
import { optionsOf } from '../../choices/names';
import { Pair } from '../../parts/pair';
import { BacksSwitch, CountField, describeBacks, sidesOf } from '../kit/fields';
import { PhraseField } from '../kit/phrase-field';
import { useGameOptions } from '../kit/use-game-options';
import { Picture } from './picture';
import { texts } from './texts';

const NUMBER_KINDS = { BALL_75: texts.ball75, BALL_90: texts.ball90 };
const TITLES = { WORDS: texts.title, BALL_75: texts.title75, BALL_90: texts.title90 };

function Options(): ReactNode {
  const { deck, described } = useChoices();
  const [options, change] = useGameOptions('bingo');
  const hasWords = options.kind === 'WORDS';
  const grids = [
    { value: 'best', label: texts.bestFit(), description: texts.bestFitMeans() },
    ...described.sizes.map(({ size }) => ({
      value: String(size),
      label: texts.gridSize({ size }),
    })),
  ];
  return (
    <>
      <Segmented
        label={texts.playWith()}
        options={[
          ...(deck ? optionsOf({ WORDS: texts.thisDeck }) : []),
          ...optionsOf(NUMBER_KINDS),
        ]}
        value={options.kind ?? null}
        onChange={(kind) => change({ kind, gridSize: null })}
      />
      <Pair>
        <CountField
          label={texts.cards()}
          minValue={1}
          value={options.cardCount ?? undefined}
          onChange={(cardCount) => change({ cardCount })}
        />
        {options.kind !== 'BALL_90' && (
          <PhraseField
            label={texts.headingLabel()}
            value={options.heading}
            onChange={(heading) => change({ heading })}
          />
        )}
        {hasWords && (
          <CountField
            label={texts.words()}
            minValue={9}
            value={options.wordCount ?? undefined}
            onChange={(wordCount) => change({ wordCount })}
          />
        )}
        {hasWords && (
          <Select
            label={texts.grid()}
            options={grids}
            value={String(options.gridSize ?? 'best')}
            onChange={(size) => change({ gridSize: Number(size) || null })}
          />
        )}
      </Pair>
      {hasWords && (
        <Segmented
          label={texts.side()}
          options={sidesOf(deck)}
          value={options.side ?? null}
          onChange={(side) => change({ side })}
        />
      )}
      <Switch
        label={texts.slips()}
        isSelected={options.slips ?? true}
        onChange={(slips) => change({ slips })}
      />
      <BacksSwitch options={options} onChange={change} />
    </>
  );
}

export const bingo: GameForm<'bingo'> = {
  name: 'bingo',
  title: texts.title,
  titleWith: ({ kind }) => TITLES[kind](),
  description: texts.description,
  Options,
  key: {
    name: texts.key,
    page: texts.keyPage,
    print: texts.printKey,
    download: texts.downloadKey,
    downloadAsPdf: texts.downloadKeyAsPdf,
  },
  start: ({ hasDeck, pupils }) => ({
    kind: hasDeck ? 'WORDS' : 'BALL_75',
    cardCount: pupils ?? undefined,
  }),
  describe: (options) => [
    texts.pupils({ count: options.cardCount }),
    options.kind === 'WORDS' && texts.gridOf({ size: options.gridSize, side: options.side }),
    describeBacks(options),
  ],
  Picture,
};
