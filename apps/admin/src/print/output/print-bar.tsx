import { Download, Ellipsis, Images, KeyRound, Printer, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { Button, IconButton } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { Menu, MenuItem } from '@/ui/menu';
import { Notice } from '@/ui/notice';
import { count } from '@/ui/wording';
import { useChoices } from '../choices/choices';
import { PAPERS } from '../choices/paper';
import { keyNameOf } from '../games/games';
import type { Plan } from '../preview/use-plan';
import { DUPLEX_MODES } from '../printers/duplex-modes';
import { Checks } from './checks';
import { canPrintHere, inlineUrl } from './deliver';
import { FileButtons } from './file-buttons';
import styles from './output.module.css';
import { isUnderWay, type Print } from './prints';
import { Progress } from './progress';
import { usePrinting, type Outlet } from './use-printing';

export function PrintBar({ plan }: { plan?: Plan }): ReactNode {
  const { game, input } = useChoices();
  const { start, dismiss, pending, print, error } = usePrinting();
  const canPrint = canPrintHere();
  // With no code yet, the server would deal other cards than those about to be shown.
  const isReady = plan !== undefined && !!input.seed;
  const button = (outlet: Outlet) => ({
    isDisabled: pending ? pending !== outlet : !isReady,
    isPending: pending === outlet,
    onPress: () => start(outlet),
  });
  return (
    <Stack gap={2}>
      <div role="status" className={styles.outcome}>
        {print?.downloadUrl && <Finished print={print} url={print.downloadUrl} onClose={dismiss} />}
        {print?.status === 'CANCELLED' && (
          <p className={styles.note}>Cancelled. Nothing was printed.</p>
        )}
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      {print && isUnderWay(print) ? <Progress print={print} /> : plan && <Cost plan={plan} />}
      <div className={styles.buttons}>
        {canPrint && (
          <Button variant="primary" icon={<Printer />} {...button('printer')}>
            Print
          </Button>
        )}
        <Button variant={canPrint ? 'secondary' : 'primary'} icon={<Download />} {...button('pdf')}>
          Download PDF
        </Button>
        <Menu
          trigger={<IconButton label="Other files" icon={<Ellipsis />} isDisabled={!isReady} />}
        >
          {!!plan?.keyPageCount && (
            <MenuItem
              icon={<KeyRound />}
              description="For you, as a PDF of its own"
              isDisabled={!!pending}
              onAction={() => start('key')}
            >
              {`Download ${keyNameOf(game.name).toLowerCase()}`}
            </MenuItem>
          )}
          <MenuItem
            icon={<Images />}
            description="One picture a face, at 300 DPI, in a zip"
            isDisabled={!!pending}
            onAction={() => start('png')}
          >
            Download PNG pictures
          </MenuItem>
        </Menu>
      </div>
    </Stack>
  );
}

function Cost({ plan }: { plan: Plan }): ReactNode {
  const { game } = useChoices();
  const { paper, duplex } = plan.input.print;
  const mode = DUPLEX_MODES.find(({ value }) => value === duplex);
  const advice = game.hasBacks(plan.input.game) && mode?.advice(plan.sheetCount);
  return (
    <div>
      <p className={styles.cost}>
        <strong>
          {count(plan.sheetCount, 'sheet')} of {PAPERS[paper].name}
        </strong>{' '}
        <span className={styles.note}>
          {count(plan.cardCount, 'card')}, {plan.cardWidth} × {plan.cardHeight} mm
        </span>
      </p>
      <p className={styles.note}>{advice || 'Print at 100%, on one side.'}</p>
    </div>
  );
}

interface FinishedProps {
  print: Print;
  url: string;
  onClose: () => void;
}

function Finished({ print, url, onClose }: FinishedProps): ReactNode {
  return (
    <Stack gap={2} className={styles.finished}>
      <div className={styles.heading}>
        <strong>Ready, and verified</strong>{' '}
        {print.format === 'PDF' && (
          <Link href={inlineUrl(url)} target="_blank">
            Open PDF
          </Link>
        )}
        <IconButton label="Dismiss" size="small" icon={<X />} onPress={onClose} />
      </div>
      <Checks checks={print.checks} />
      {print.keyUrl && (
        <FileButtons name={keyNameOf(print.game).toLowerCase()} url={print.keyUrl} />
      )}
    </Stack>
  );
}
