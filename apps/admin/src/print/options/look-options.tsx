import { languageFor, LANGUAGES } from '@deckwright/deck';
import type { ReactNode } from 'react';
import { languageName } from '@/language/language-names';
import { currentLocale } from '@/language/locale';
import { Disclosure } from '@/ui/disclosure';
import { NumberField } from '@/ui/number-field';
import { Segmented } from '@/ui/segmented';
import { Select } from '@/ui/select';
import { Switch } from '@/ui/switch';
import { useChoices, usePrintOptions } from '../choices/choices';
import { optionsOf, STYLE_NAMES, TYPEFACES } from '../choices/names';
import { texts } from './texts';

export function LookOptions(): ReactNode {
  const { equipment, described } = useChoices();
  const { heeds, canFill } = described;
  const [print, change] = usePrintOptions();
  return (
    <Disclosure title={texts.look()} summary={TYPEFACES[print.typeface].label()}>
      <Select
        label={texts.typeface()}
        options={optionsOf(TYPEFACES)}
        value={print.typeface}
        onChange={(typeface) => change({ typeface })}
      />
      <Select
        label={texts.printLanguage()}
        description={texts.printLanguageUse()}
        options={LANGUAGES.map((value) => ({
          value,
          label: languageName(new Intl.Locale(value).language),
        }))}
        value={languageFor(print.language ?? '') ?? languageFor(currentLocale()) ?? null}
        onChange={(language) => change({ language })}
      />
      {heeds.includes('style') && (
        <Segmented
          label={texts.style()}
          description={texts.styleUse()}
          options={optionsOf(STYLE_NAMES)}
          value={print.style}
          onChange={(style) => change({ style })}
        />
      )}
      {canFill && (
        <Switch
          label={texts.fillCard()}
          isSelected={print.fillCard}
          onChange={(fillCard) => change({ fillCard })}
        />
      )}
      {heeds.includes('fontSize') && !(canFill && print.fillCard) && (
        <NumberField
          label={texts.textSize()}
          description={described.isCut && texts.textSizeUse()}
          {...equipment.printRules.ranges.fontSize}
          value={print.fontSize}
          onChange={(fontSize) => change({ fontSize })}
        />
      )}
    </Disclosure>
  );
}
