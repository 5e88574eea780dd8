import type { ReactNode } from 'react';
import { sideBySide } from '@/language/formats';
import { Select } from '@/ui/select';
import { Switch } from '@/ui/switch';
import { useChoices, usePrintOptions } from '../choices/choices';
import { DUPLEX_MODES } from '../choices/duplex-modes';
import { optionsOf } from '../choices/names';
import { describeUnusedOffset } from '../choices/offsets';
import type { Plan } from '../preview/use-plan';
import { texts } from './texts';

function describeSaving({ spaced, dense }: Plan): string | undefined {
  if (spaced === null || dense === null) return undefined;
  if (dense === spaced) return texts.noSaving();
  return texts.saving({ dense, spaced });
}

/** The choices that decide how much paper is used. */
export function SheetOptions({ plan }: { plan?: Plan }): ReactNode {
  const { described, printer } = useChoices();
  const [print, change] = usePrintOptions();
  const modes = optionsOf(DUPLEX_MODES).map(({ value, label, description }) => {
    const sheets = value === 'FOLD' ? plan?.folded : plan?.flipped;
    const cost = !!sheets && texts.sheets({ count: sheets });
    return {
      value,
      label,
      description: sideBySide(description, cost),
      isDisabled: sheets === null,
    };
  });
  return (
    <>
      {!described.sharesCuts && (
        <Switch
          label={texts.savePaper()}
          description={plan && describeSaving(plan)}
          isSelected={print.packing === 'DENSE'}
          onChange={(isOn) => change({ packing: isOn ? 'DENSE' : 'GRID' })}
        />
      )}
      {described.hasBacks && plan?.settled.hasBacks !== false && (
        <Select
          label={texts.backs()}
          description={describeUnusedOffset(printer, print.duplex)}
          options={modes}
          value={print.duplex}
          onChange={(duplex) => change({ duplex })}
        />
      )}
      {described.hasRules && (
        <Switch
          label={texts.rulesCard()}
          isSelected={print.rulesCard}
          onChange={(rulesCard) => change({ rulesCard })}
        />
      )}
    </>
  );
}
