import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { PrintedLink } from '@/links/printed-link';
import { Button } from '@/ui/button';
import { Muted, Row, Stack } from '@/ui/layout';
import { useChoices } from '../choices/choices';
import type { AnySettled } from '../choices/game-form';
import type { EarlierView } from '../earlier/earlier-print';
import type { Plan } from '../preview/use-plan';
import { PrinterOptions } from '../printers/printer-options';
import { CardOptions } from './card-options';
import { CardSizeOptions } from './card-size-options';
import { CodeOptions } from './code-options';
import { CuttingOptions } from './cutting-options';
import { HintOptions } from './hint-options';
import { LookOptions } from './look-options';
import styles from './options.module.css';
import { SheetOptions } from './sheet-options';
import { texts } from './texts';

interface OptionsPanelProps {
  plan?: Plan;
  /** A typed code has found what was printed with it. */
  onFound: (view: EarlierView) => void;
}

export function OptionsPanel({ plan, onFound }: OptionsPanelProps): ReactNode {
  const { deck, game, described, input, change, reset } = useChoices();
  const planned = plan?.input.game[game.name] ? plan : undefined;
  return (
    <Stack gap={3}>
      <Stack gap={1}>
        <h2>{game.title()}</h2>
        <Muted>{game.description()}</Muted>
      </Stack>
      <game.Options settled={planned?.settled.options as AnySettled | undefined} />
      {described.isCut && (
        <Stack gap={3} className={styles.shared}>
          <CardSizeOptions plan={planned} />
          <SheetOptions plan={planned} />
        </Stack>
      )}
      {deck?.only && described.takesLink && (
        <PrintedLink
          deckId={deck.only.id}
          linkId={input.print.linkId}
          onChange={(linkId) => change({ print: { linkId } })}
        />
      )}
      <div className={styles.folded}>
        <PrinterOptions />
        <LookOptions />
        <HintOptions />
        <CardOptions />
        {described.isCut && <CuttingOptions />}
        <CodeOptions onFound={onFound} />
      </div>
      {reset && (
        <Row>
          <Button variant="quiet" size="small" icon={<RotateCcw />} onPress={reset}>
            {texts.reset()}
          </Button>
        </Row>
      )}
    </Stack>
  );
}
