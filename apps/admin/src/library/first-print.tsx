import { ClipboardPaste, Dices, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/button';
import { Panel, Stack } from '@/ui/layout';
import styles from './library.module.css';
import { StarterDecks } from './starter-decks';

const steps = [
  { icon: <ClipboardPaste />, title: 'Paste a list', text: 'From Excel, Word, Quizlet or Anki' },
  { icon: <Dices />, title: 'Choose a game', text: 'Flashcards, memory, bingo and more' },
  { icon: <Printer />, title: 'Print and cut', text: 'Every back lands behind its front' },
];

/** What an empty library shows. */
export function FirstPrint(): ReactNode {
  return (
    <Stack gap={6}>
      <Panel gap={6} className={styles.welcome}>
        <Stack>
          <h1>Print your first cards</h1>
          <p>Any word list makes a deck, and one deck makes every game. It takes about a minute.</p>
          <LinkButton variant="primary" size="large" icon={<ClipboardPaste />} href="/new/">
            Paste a list
          </LinkButton>
        </Stack>
        <ol className={styles.steps}>
          {steps.map(({ icon, title, text }) => (
            <li key={title}>
              {icon}
              <p>
                <strong>{title}</strong>
                {text}
              </p>
            </li>
          ))}
        </ol>
      </Panel>
      <StarterDecks />
    </Stack>
  );
}
