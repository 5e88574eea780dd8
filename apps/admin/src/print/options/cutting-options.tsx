import type { ReactNode } from 'react';
import { Disclosure } from '@/ui/disclosure';
import { Switch } from '@/ui/switch';
import { usePrintOptions } from '../choices/choices';
import { AmountField } from './amount-field';

export function CuttingOptions(): ReactNode {
  const [print, change] = usePrintOptions();
  const hasLines = print.cutLines ?? true;
  const marks = print.bleed ? 'Crop marks' : 'Cut lines';
  const space = print.packing === 'DENSE' ? 'margin' : 'gutter';
  return (
    <Disclosure title="Cutting" summary={hasLines ? marks : 'No lines'}>
      <Switch
        label="Print lines to cut along"
        isSelected={hasLines}
        onChange={(cutLines) => change({ cutLines })}
      />
      <AmountField
        label={space === 'margin' ? 'Margin of the sheet' : 'Gap between cards'}
        isLength
        minValue={0}
        maxValue={100}
        usual={5}
        value={print[space]}
        onChange={(length) => change({ [space]: length })}
      />
      <AmountField
        label="Bleed"
        description="Colour runs this far past each cut. Print shops ask for 3 mm."
        isLength
        minValue={0}
        maxValue={20}
        usual={0}
        value={print.bleed}
        onChange={(bleed) => change({ bleed })}
      />
    </Disclosure>
  );
}
