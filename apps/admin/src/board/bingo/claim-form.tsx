import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { texts } from '../texts';
import styles from './bingo.module.css';
import { readCardNumber } from './claim';

interface ClaimFormProps {
  cardCount: number;
  onClaim(number: number): void;
}

export function ClaimForm({ cardCount, onClaim }: ClaimFormProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [isRefused, setRefused] = useState(false);
  return (
    <form
      className={styles.claim}
      onSubmit={(event) => {
        event.preventDefault();
        const number = readCardNumber(typed, cardCount);
        setRefused(number === null);
        if (number === null) return;
        setTyped('');
        onClaim(number);
      }}
    >
      <TextField
        label={texts.cardNumber()}
        hideLabel
        placeholder={texts.cardNumber()}
        inputMode="numeric"
        autoComplete="off"
        validationBehavior="aria"
        error={isRefused ? texts.noSuchCard({ count: cardCount }) : undefined}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit">{texts.checkCard()}</Button>
    </form>
  );
}
