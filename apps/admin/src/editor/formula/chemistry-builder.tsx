import { useRef, useState, type ReactNode } from 'react';
import { asTyped, TextField } from '@/ui/field';
import { Stack } from '@/ui/layout';
import { asChemistry, chemistryOf } from './chemistry';
import { KeyRow } from './key-row';
import { CHEMISTRY } from './keys';
import { texts } from './texts';

interface ChemistryBuilderProps {
  tex: string;
  onChange: (tex: string) => void;
}

export function ChemistryBuilder({ tex, onChange }: ChemistryBuilderProps): ReactNode {
  const [typed, setTyped] = useState(chemistryOf(tex) ?? '');
  const holder = useRef<HTMLDivElement>(null);
  const insert = (text: string): void => {
    holder.current?.querySelector('input')?.focus();
    document.execCommand('insertText', false, text);
  };
  return (
    <Stack gap={2}>
      <div ref={holder}>
        <TextField
          label={texts.substanceOrReaction()}
          description={texts.chemistryHelp()}
          autoFocus
          {...asTyped}
          value={typed}
          onChange={(text) => {
            setTyped(text);
            onChange(asChemistry(text));
          }}
        />
      </div>
      <KeyRow label={texts.signs()} keys={CHEMISTRY} onKey={insert} />
    </Stack>
  );
}
