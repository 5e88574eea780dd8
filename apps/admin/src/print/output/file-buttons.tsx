import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, LinkButton } from '@/ui/button';
import { Row } from '@/ui/layout';
import { canPrintHere, printFile } from './deliver';

interface FileButtonsProps {
  /** Completes "Print …" and "Download …". */
  name: string;
  url: string;
  isPdf?: boolean;
}

/** For a file that is already made. */
export function FileButtons({ name, url, isPdf = true }: FileButtonsProps): ReactNode {
  const canPrint = isPdf && canPrintHere();
  return (
    <Row>
      {canPrint && (
        <Button size="small" icon={<Printer />} onPress={() => printFile(url)}>
          Print {name}
        </Button>
      )}
      <LinkButton
        size="small"
        href={url}
        download
        icon={<Download />}
        aria-label={canPrint ? `Download ${name} as PDF` : undefined}
      >
        {canPrint ? 'PDF' : `Download ${name}`}
      </LinkButton>
    </Row>
  );
}
