import { Download, Maximize } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiMutation } from '@/api/hooks';
import { Button } from '@/ui/button';
import { CopyField } from '@/ui/copy-field';
import { Dialog } from '@/ui/dialog';
import { DialogButton } from '@/ui/dialog-button';
import { Disclosure } from '@/ui/disclosure';
import { TextField } from '@/ui/field';
import { Row, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { isOwnComputer } from '@/ui/own-computer';
import { EndLinkButton } from './link-item';
import { LinkPrints } from './link-prints';
import styles from './links.module.css';
import { SetLinkEnd, type DeckLink } from './operations';
import { QrCode, saveQrCode } from './qr-code';
import { texts } from './texts';

/** As a date field has it, in the teacher's own time zone. */
function dayOf(time: string | null): string {
  if (!time) return '';
  const moment = new Date(time);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
}

function LastDay({ link }: { link: DeckLink }): ReactNode {
  const { mutate, error } = useApiMutation(SetLinkEnd);
  function save(day: string): void {
    // A year that is being typed passes through 0002, 0020 and 0202.
    if (day !== '' && !/^[2-9]\d{3}-/.test(day)) return;
    mutate({ id: link.id, expiresAt: day ? new Date(`${day}T23:59:59`).toISOString() : null });
  }
  return (
    <TextField
      type="date"
      label={texts.lastDay()}
      description={texts.aboutLastDay()}
      defaultValue={dayOf(link.expiresAt)}
      error={error?.message}
      onChange={save}
    />
  );
}

/** A link that the viewer made, with all that they can do with it. */
export function OwnLink({ link, deckId }: { link: DeckLink; deckId: string }): ReactNode {
  const { url, deckTitle } = link;
  return (
    <Stack className={styles.own}>
      {isOwnComputer(url) && <Notice tone="warning">{texts.ownComputerOnly()}</Notice>}
      <div className={styles.beside}>
        <QrCode url={url} className={styles.code} />
        <Stack gap={3}>
          <CopyField label={texts.link()} value={url} />
          <Row>
            <DialogButton
              size="small"
              icon={<Maximize />}
              dialog={(close) => (
                <Dialog title={deckTitle} size="wide" onClose={close}>
                  <QrCode url={url} className={styles.large} />
                </Dialog>
              )}
            >
              {texts.showLarge()}
            </DialogButton>
            <Button size="small" icon={<Download />} onPress={() => saveQrCode(url, deckTitle)}>
              {texts.saveCode()}
            </Button>
            <EndLinkButton link={link} />
          </Row>
          <LastDay link={link} />
        </Stack>
      </div>
      <Disclosure title={texts.prints()} summary={texts.printCount({ count: link.prints.length })}>
        <LinkPrints {...{ link, deckId }} />
      </Disclosure>
    </Stack>
  );
}
