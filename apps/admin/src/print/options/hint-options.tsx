import type { ReactNode } from 'react';
import { sideBySide } from '@/language/formats';
import { Disclosure } from '@/ui/disclosure';
import { Select, type Option } from '@/ui/select';
import { Switch } from '@/ui/switch';
import { useChoices } from '../choices/choices';
import type { Hints } from '../choices/hints';
import { sidesOf } from '../games/kit/fields';
import { texts } from './texts';

/** What a deck has beside its words, and a print may leave off. */
export function HintOptions(): ReactNode {
  const { deck, extras, input, change } = useChoices();
  const { hasHints, hasReadings } = extras;
  if (!hasHints && !hasReadings) return null;
  const hints = input.hints ?? 'BOTH';
  const readings = input.readings ?? true;
  const options: Option<Hints>[] = [
    { value: 'BOTH', label: texts.allHints() },
    ...sidesOf(deck).map(({ value, label }) => ({ value, label: texts.hintsOn({ side: label }) })),
    { value: 'NONE', label: texts.noHints() },
  ];
  const summary = sideBySide(
    hasHints && (options.find(({ value }) => value === hints)?.label ?? false),
    hasReadings && (readings ? !hasHints && texts.withReadings() : texts.noReadings()),
  );
  const title = hasHints ? (hasReadings ? texts.hintsAndReadings : texts.hints) : texts.readings;
  return (
    <Disclosure title={title()} summary={summary}>
      {hasHints && (
        <Select
          label={texts.hintsToPrint()}
          options={options}
          value={hints}
          onChange={(hints) => change({ hints })}
        />
      )}
      {hasReadings && (
        <Switch
          label={texts.printReadings()}
          description={texts.readingsUse()}
          isSelected={readings}
          onChange={(readings) => change({ readings })}
        />
      )}
    </Disclosure>
  );
}
