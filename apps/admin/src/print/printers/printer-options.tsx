import { Crosshair, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Disclosure } from '@/ui/disclosure';
import { Muted, Row } from '@/ui/layout';
import { Segmented } from '@/ui/segmented';
import { useChoices, usePrintOptions } from '../choices/choices';
import { optionsOf, PAPER_NAMES } from '../choices/names';
import type { Printer } from '../choices/queries';
import { PrinterDialog } from './printer-dialog';
import { PrinterSelect } from './printer-select';
import { texts } from './texts';

export function PrinterOptions(): ReactNode {
  const { equipment, described, printer } = useChoices();
  const [print, change] = usePrintOptions();
  const [editing, setEditing] = useState<{ printer: Printer | null } | null>(null);
  const role = equipment.schools.find(({ id }) => id === printer?.schoolId)?.viewerRole;
  const paper = PAPER_NAMES[print.paper]();
  const hasSaved = equipment.printers.length > 0;
  return (
    <Disclosure
      title={texts.title()}
      summary={printer && described.isCut ? texts.paperOn({ paper, printer: printer.name }) : paper}
    >
      <Segmented
        label={texts.paper()}
        options={optionsOf(PAPER_NAMES)}
        value={print.paper}
        onChange={(paper) => change({ paper })}
      />
      {described.isCut && (
        <>
          {hasSaved ? <PrinterSelect duplex={print.duplex} /> : <Muted>{texts.invitation()}</Muted>}
          <Row>
            <Button size="small" icon={<Crosshair />} onPress={() => setEditing({ printer: null })}>
              {hasSaved ? texts.lineUpAnother() : texts.lineUp()}
            </Button>
            {printer && role !== 'READER' && (
              <Button size="small" icon={<Pencil />} onPress={() => setEditing({ printer })}>
                {texts.adjust()}
              </Button>
            )}
          </Row>
        </>
      )}
      {editing && <PrinterDialog printer={editing.printer} onClose={() => setEditing(null)} />}
    </Disclosure>
  );
}
