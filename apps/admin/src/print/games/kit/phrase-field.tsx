import type { ReactNode } from 'react';
import { TextField } from '@/ui/field';
import { useChoices } from '../../choices/choices';

interface PhraseFieldProps {
  label: string;
  value?: string | null;
  onChange: (text: string) => void;
}

/** A few of the teacher's own words, which print on the cards. */
export function PhraseField({ value, ...props }: PhraseFieldProps): ReactNode {
  const { limits } = useChoices().equipment.printRules;
  return <TextField {...props} maxLength={limits.phraseLength} value={value ?? ''} />;
}
