import { Download, Printer, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { BoardButtons } from '@/board/board-buttons';
import { Button, IconButton } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { keyTextsOf } from '../games/games';
import { Checks } from './checks';
import { canPrintHere, inlineUrl } from './deliver';
import { FileButtons } from './file-buttons';
import styles from './output.module.css';
import { isUnderWay, type Print } from './prints';
import { Progress } from './progress';
import { texts } from './texts';
import type { Outlet, Printing } from './use-printing';

interface PrintControlsProps {
  printing: Printing;
  isReady: boolean;
  /** What the print will take. Its progress stands in its place. */
  cost: ReactNode;
  /** Beside the buttons. */
  menu?: ReactNode;
}

/** Print and Download, with what came of them. */
export function PrintControls({ printing, isReady, cost, menu }: PrintControlsProps): ReactNode {
  const { start, dismiss, pending, print, error } = printing;
  const canPrint = canPrintHere();
  const button = (outlet: Outlet) => ({
    isDisabled: pending ? pending !== outlet : !isReady,
    isPending: pending === outlet,
    onPress: () => start(outlet),
  });
  return (
    <Stack gap={2}>
      <div role="status" className={styles.outcome}>
        {print?.downloadUrl && <Finished print={print} url={print.downloadUrl} onClose={dismiss} />}
        {print?.status === 'CANCELLED' && <p className={styles.note}>{texts.cancelled()}</p>}
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      {print && isUnderWay(print) ? <Progress print={print} /> : cost}
      <div className={styles.buttons}>
        {canPrint && (
          <Button variant="primary" icon={<Printer />} {...button('printer')}>
            {texts.print()}
          </Button>
        )}
        <Button variant={canPrint ? 'secondary' : 'primary'} icon={<Download />} {...button('pdf')}>
          {texts.downloadPdf()}
        </Button>
        {menu}
      </div>
    </Stack>
  );
}

interface FinishedProps {
  print: Print;
  url: string;
  onClose: () => void;
}

function Finished({ print, url, onClose }: FinishedProps): ReactNode {
  return (
    <Stack gap={1} className={styles.finished}>
      <div className={styles.heading}>
        <strong>{texts.ready()}</strong>{' '}
        {print.format === 'PDF' && (
          <Link href={inlineUrl(url)} target="_blank">
            {texts.openPdf()}
          </Link>
        )}
        <IconButton label={texts.dismiss()} size="small" icon={<X />} onPress={onClose} />
      </div>
      {print.keyUrl && <FileButtons labels={keyTextsOf(print.game)} url={print.keyUrl} />}
      <BoardButtons print={print} />
      <Checks checks={print.checks} />
    </Stack>
  );
}
