import type { ReactNode } from 'react';
import { Disclosure } from '@/ui/disclosure';
import { NumberField } from '@/ui/number-field';
import { Switch } from '@/ui/switch';
import { useChoices, usePrintOptions } from '../choices/choices';
import { texts } from './texts';

export function CuttingOptions(): ReactNode {
  const [print, change] = usePrintOptions();
  const { equipment, described } = useChoices();
  const { ranges } = equipment.printRules;
  const marks = print.bleed ? texts.cropMarks() : texts.cutLines();
  const space = print.packing === 'DENSE' || described.sharesCuts ? 'margin' : 'gutter';
  return (
    <Disclosure title={texts.cutting()} summary={print.cutLines ? marks : texts.noLines()}>
      <Switch
        label={texts.printLines()}
        isSelected={print.cutLines}
        onChange={(cutLines) => change({ cutLines })}
      />
      <NumberField
        label={space === 'margin' ? texts.margin() : texts.gutter()}
        isLength
        {...ranges[space]}
        value={print[space]}
        onChange={(length) => change({ [space]: length })}
      />
      <NumberField
        label={texts.bleed()}
        description={texts.bleedUse()}
        isLength
        {...ranges.bleed}
        value={print.bleed}
        onChange={(bleed) => change({ bleed })}
      />
    </Disclosure>
  );
}
