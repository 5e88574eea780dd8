import { Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Disclosure } from '@/ui/disclosure';
import { TextField } from '@/ui/field';
import { Muted } from '@/ui/layout';
import { useChoices } from '../choices/choices';
import styles from './options.module.css';

export function CodeOptions(): ReactNode {
  const { input, change } = useChoices();
  // The address lags behind the keys, and an empty field is only on its way to another code.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Disclosure title="Code" summary={input.seed ?? undefined}>
      <div className={styles.code}>
        <TextField
          label="Code"
          hideLabel
          maxLength={100}
          autoComplete="off"
          autoCorrect="off"
          spellCheck="false"
          value={typed ?? input.seed ?? ''}
          onChange={(text) => {
            setTyped(text);
            if (text.trim()) change({ seed: text.trim() });
          }}
          onBlur={() => setTyped(null)}
        />
        <Button icon={<Dices />} onPress={() => change({ seed: null })}>
          New code
        </Button>
      </div>
      <Muted>
        The code is in the margin of every sheet. With the same cards and options, it deals the same
        game again.
      </Muted>
    </Disclosure>
  );
}
