import type { ComponentProps, ReactNode } from 'react';
import { languageName } from '@/language/language-names';
import { NumberField } from '@/ui/number-field';
import { Switch } from '@/ui/switch';
import { useChoices } from '../../choices/choices';
import type { Deck } from '../../choices/deck';
import { texts } from './texts';

/** The sides of the deck, by their languages where those tell them apart. */
export function sidesOf(deck: Deck | null): { value: 'FRONT' | 'BACK'; label: string }[] {
  const [front, back] = [deck?.frontLanguage, deck?.backLanguage].map(
    (tag) => tag && languageName(new Intl.Locale(tag).language),
  );
  const areNamed = front && back && front !== back;
  return [
    { value: 'FRONT', label: areNamed ? front : texts.fronts() },
    { value: 'BACK', label: areNamed ? back : texts.backs() },
  ];
}

export function mixedSide(): { value: 'MIXED'; label: string } {
  return { value: 'MIXED', label: texts.mixed() };
}

export function describeBacks({ backs }: { backs: string }): string | false {
  return backs !== 'NONE' && texts.patternedBacks();
}

interface BacksSwitchProps {
  options: { backs?: string | null };
  onChange: (options: { backs: 'PATTERN' | 'NONE' }) => void;
}

export function BacksSwitch({ options, onChange }: BacksSwitchProps): ReactNode {
  return (
    <Switch
      label={texts.patternedBacks()}
      isSelected={options.backs !== 'NONE'}
      onChange={(isOn) => onChange({ backs: isOn ? 'PATTERN' : 'NONE' })}
    />
  );
}

/** How much of the deck a game uses: all of it, unless fewer are asked for. */
export function CountField(
  props: Omit<ComponentProps<typeof NumberField>, 'minValue' | 'maxValue'> & { minValue?: number },
): ReactNode {
  const { limits } = useChoices().equipment.printRules;
  return (
    <NumberField placeholder={texts.all()} minValue={2} maxValue={limits.printedCards} {...props} />
  );
}
