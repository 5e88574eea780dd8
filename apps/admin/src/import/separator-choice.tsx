import { useState, type ReactNode } from 'react';
import { TextField } from '@/ui/field';
import { Stack } from '@/ui/layout';
import { Select } from '@/ui/select';

const NAMES = new Map([
  ['\t', 'Tab'],
  [',', 'Comma'],
  [';', 'Semicolon'],
  [' - ', 'Dash'],
  [' = ', 'Equals sign'],
  [': ', 'Colon'],
  [' → ', 'Arrow'],
  ['? ', 'Question mark'],
  [' ', 'Space'],
  ['  ', 'Several spaces'],
  ['\n', 'New line'],
  ['\n\n', 'Empty line'],
  ['', 'Nothing: one side only'],
]);
const OTHER = 'other';

export const BETWEEN_SIDES = ['\t', ',', ';', ' - ', ' = ', ': ', ' ', '\n', ''];
export const BETWEEN_CARDS = ['\n', '\n\n', ',', ';'];

export function separatorName(separator: string): string {
  return NAMES.get(separator) ?? `“${separator}”`;
}

interface SeparatorChoiceProps {
  label: string;
  usual: string[];
  value: string;
  /** Undefined leaves it to be guessed. */
  onChange: (separator: string | undefined) => void;
}

export function SeparatorChoice({
  label,
  usual,
  value,
  onChange,
}: SeparatorChoiceProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const offered = [...new Set(typed === null ? [...usual, value] : usual)];
  // Options go by number, since white space makes a poor key.
  const options = offered.map((one, index) => ({ value: `${index}`, label: separatorName(one) }));
  return (
    <Stack gap={2}>
      <Select
        label={label}
        options={[...options, { value: OTHER, label: 'Something else…' }]}
        value={typed === null ? `${offered.indexOf(value)}` : OTHER}
        onChange={(option) => {
          setTyped(option === OTHER ? '' : null);
          if (option !== OTHER) onChange(offered[Number(option)]);
        }}
      />
      {typed !== null && (
        <TextField
          label={`${label}, as typed`}
          hideLabel
          placeholder="Such as ## or /"
          value={typed}
          onChange={(text) => {
            setTyped(text);
            onChange(text || undefined);
          }}
        />
      )}
    </Stack>
  );
}
