import type { ReactNode } from 'react';
import { NumberField } from '@/ui/field';

interface AmountFieldProps {
  label: string;
  description?: string;
  placeholder?: string;
  minValue: number;
  maxValue?: number;
  /** Lengths may have a fraction; other amounts are whole. */
  isLength?: boolean;
  /** What the amount is while none is chosen. */
  usual?: number;
  value?: number | null;
  /** Gives null when the field is emptied. */
  onChange: (amount: number | null) => void;
}

const WHOLE = { maximumFractionDigits: 0 };
const MILLIMETRES = { style: 'unit', unit: 'millimeter', maximumFractionDigits: 2 } as const;

export function AmountField({
  isLength,
  usual,
  value,
  onChange,
  maxValue = 40_000,
  ...props
}: AmountFieldProps): ReactNode {
  return (
    <NumberField
      {...props}
      maxValue={maxValue}
      isWheelDisabled
      formatOptions={isLength ? MILLIMETRES : WHOLE}
      value={value ?? usual ?? NaN}
      onChange={(amount) => onChange(Number.isNaN(amount) ? null : amount)}
    />
  );
}
