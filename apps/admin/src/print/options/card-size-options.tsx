import { useState, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { sideBySide } from '@/language/formats';
import { NumberField } from '@/ui/number-field';
import { Select, type Option } from '@/ui/select';
import { Switch } from '@/ui/switch';
import { useChoices, usePrintOptions } from '../choices/choices';
import { applyChange, type CardSize } from '../choices/input';
import { SIZE_NAMES } from '../choices/names';
import { useDeckQuery } from '../choices/use-deck-query';
import { Pair } from '../parts/pair';
import type { Plan } from '../preview/use-plan';
import { texts } from './texts';

const CostsQuery = graphql(`
  query SizeCosts($input: GenerationInput!) {
    preview(input: $input) {
      usual: sheetCount
      cardWidth
      cardHeight
      EIGHTH_PAGE: sheetCountWith(print: { cardSize: EIGHTH_PAGE })
      QUARTER_PAGE: sheetCountWith(print: { cardSize: QUARTER_PAGE })
      HALF_PAGE: sheetCountWith(print: { cardSize: HALF_PAGE })
      PAGE: sheetCountWith(print: { cardSize: PAGE })
      WORD_STRIP: sheetCountWith(print: { cardSize: WORD_STRIP })
      MINI: sheetCountWith(print: { cardSize: MINI })
      HALF_A6: sheetCountWith(print: { cardSize: HALF_A6 })
      SMALL: sheetCountWith(print: { cardSize: SMALL })
      POKER: sheetCountWith(print: { cardSize: POKER })
      STANDARD: sheetCountWith(print: { cardSize: STANDARD })
      A7: sheetCountWith(print: { cardSize: A7 })
      TAROT: sheetCountWith(print: { cardSize: TAROT })
      INDEX: sheetCountWith(print: { cardSize: INDEX })
      LARGE: sheetCountWith(print: { cardSize: LARGE })
      SQUARE_S: sheetCountWith(print: { cardSize: SQUARE_S })
      SQUARE_M: sheetCountWith(print: { cardSize: SQUARE_M })
      SQUARE_L: sheetCountWith(print: { cardSize: SQUARE_L })
    }
  }
`);

const NO_SIZE = { cardSize: null, cardWidth: null, cardHeight: null };

type Size = CardSize | 'usual' | 'custom';

export function CardSizeOptions({ plan }: { plan?: Plan }): ReactNode {
  const { equipment, described, suggested, input } = useChoices();
  const [print, change] = usePrintOptions();
  const [isOpen, setOpen] = useState(false);
  const { data, isPlaceholderData } = useDeckQuery(
    CostsQuery,
    { input: applyChange(input, { print: NO_SIZE }) },
    { enabled: isOpen },
  );
  const costs = isPlaceholderData ? undefined : data?.preview;
  const size: Size = print.cardWidth ? 'custom' : (print.cardSize ?? 'usual');

  const isSquare = plan && plan.cardWidth === plan.cardHeight;

  const describe = (card?: { width: number; height: number }, sheets?: number | null): string => {
    const cost = sheets === null ? texts.tooLarge() : !!sheets && texts.sheets({ count: sheets });
    const size = card && texts.dimensions({ width: card.width, height: card.height });
    return sideBySide(size ?? false, cost) || '…';
  };
  const named = (Object.keys(SIZE_NAMES) as CardSize[]).map((name) => ({
    value: name,
    label: SIZE_NAMES[name](),
    description: describe(
      equipment.cardSizes.find(({ size }) => size === name),
      costs?.[name],
    ),
    isDisabled: costs?.[name] === null,
  }));
  const usual: Option<Size> = {
    value: 'usual',
    label: texts.usualSize(),
    description: describe(
      costs && { width: costs.cardWidth, height: costs.cardHeight },
      costs?.usual,
    ),
  };
  const options: Option<Size>[] = [
    // A size that suits the deck stands in for the game's own.
    ...(suggested.print?.cardSize ? [] : [usual]),
    ...named,
    { value: 'custom', label: texts.ownSize() },
  ];

  function choose(chosen: Size): void {
    if (chosen !== 'custom') change({ ...NO_SIZE, cardSize: chosen === 'usual' ? null : chosen });
    else {
      const standard = equipment.cardSizes.find(({ size }) => size === 'STANDARD');
      const { cardWidth = standard?.width, cardHeight = standard?.height } = plan ?? {};
      const rounded = (length = 0): number => Number(length.toFixed(1));
      change({
        cardSize: null,
        landscape: false,
        cardWidth: rounded(cardWidth),
        cardHeight: rounded(cardHeight),
      });
    }
  }

  const side = (name: 'cardWidth' | 'cardHeight', label: string): ReactNode => (
    <NumberField
      label={label}
      isLength
      {...equipment.printRules.ranges[name]}
      value={print[name]}
      onChange={(length) => length && change({ [name]: length })}
    />
  );
  return (
    <>
      <Select
        label={texts.cardSize()}
        options={options}
        value={size}
        onChange={choose}
        onOpenChange={setOpen}
      />
      {size === 'custom' && (
        <Pair>
          {side('cardWidth', texts.width())}
          {side('cardHeight', texts.height())}
        </Pair>
      )}
      {described.heeds.includes('landscape') && !isSquare && (
        <Switch
          label={texts.sideways()}
          isSelected={print.landscape}
          onChange={(landscape) => change({ landscape })}
        />
      )}
    </>
  );
}
