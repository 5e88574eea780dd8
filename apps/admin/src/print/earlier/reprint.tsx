import { useState, type ReactNode } from 'react';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { BoardButtons } from '@/board/board-buttons';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { Stack } from '@/ui/layout';
import { Select } from '@/ui/select';
import { LoadingOrError } from '@/ui/states';
import { useChoices } from '../choices/choices';
import { FLIP_MODES } from '../choices/duplex-modes';
import type { Duplex } from '../choices/input';
import { optionsOf } from '../choices/names';
import { describeUnusedOffset, offsetsOf } from '../choices/offsets';
import { Cost } from '../output/cost';
import { PrintControls } from '../output/print-controls';
import { RepeatMutation } from '../output/prints';
import { usePrinting } from '../output/use-printing';
import { PageTurner } from '../preview/page-turner';
import { PrinterSelect } from '../printers/printer-select';
import { gameTitleOf, printOptionsOf, type EarlierPrint } from './earlier-print';
import { EarlierSheet } from './earlier-sheet';
import styles from './earlier.module.css';
import { PrintSummary } from './print-summary';
import { readSheets } from './read-sheets';
import { texts } from './texts';

// The print in hand may itself be a few sheets of its game.
const WholeGameQuery = graphql(`
  query EarlierGame($id: ID!) {
    generationJob(id: $id) {
      preview(print: { sheets: null, backOffsetX: 0, backOffsetY: 0 }) {
        sheetCount
      }
    }
  }
`);

/** An earlier print's own cards on their own sheets, for the printer that is in use today. */
export function Reprint({
  print,
  onClose,
}: {
  print: EarlierPrint;
  onClose: () => void;
}): ReactNode {
  const { data, error, refetch } = useApiQuery(
    WholeGameQuery,
    { id: print.id },
    { staleTime: 'static' },
  );
  const sheetCount = data?.generationJob?.preview.sheetCount;
  const title = gameTitleOf(print);
  return (
    <Dialog
      title={
        print.deckIds.length > 0 ? texts.reprintTitle({ game: title, title: print.title }) : title
      }
      size="wide"
      onClose={onClose}
    >
      <PrintSummary print={print} />
      <BoardButtons print={print} />
      {sheetCount ? (
        <ReprintDesk print={print} sheetCount={sheetCount} />
      ) : (
        <LoadingOrError error={error} onRetry={refetch} />
      )}
    </Dialog>
  );
}

function ReprintDesk({
  print,
  sheetCount,
}: {
  print: EarlierPrint;
  sheetCount: number;
}): ReactNode {
  const { equipment, printer, input } = useChoices();
  const [number, setNumber] = useState(1);
  const [typed, setTyped] = useState('');
  const [flip, setFlip] = useState<Duplex>();

  // Folding, like the paper, decides which cards share a sheet, so it is never taken up or given up.
  const then = printOptionsOf(print);
  const isFlipped = print.pageCount > print.sheetCount;
  const today = input.print.duplex === 'FOLD' ? printer?.duplex : input.print.duplex;
  const duplex = (isFlipped && (flip ?? today)) || then.duplex;
  const sheets = typed.trim() === '' ? null : readSheets(typed, sheetCount);
  const changes = { duplex, sheets, ...offsetsOf(printer, duplex) };
  const printing = usePrinting(changes, async () => {
    const made = await request(RepeatMutation, { id: print.id, print: changes });
    return made.generationJobRepeat;
  });

  const cost = sheets !== undefined && (
    <Cost
      sheetCount={sheets?.length ?? sheetCount}
      paper={then.paper}
      duplex={isFlipped ? duplex : null}
    >
      {texts.sameCards()}
    </Cost>
  );
  return (
    <div className={styles.reprint}>
      <div className={styles.sheets}>
        <PageTurner unit="sheet" number={number} last={sheetCount} onChange={setNumber} />
        <EarlierSheet {...{ print, changes, number }} />
      </div>
      <Stack gap={3}>
        <TextField
          label={texts.sheetsToPrint()}
          placeholder={texts.all()}
          description={texts.numberInMargin()}
          error={sheets === undefined ? texts.badSheets({ last: sheetCount }) : undefined}
          value={typed}
          onChange={setTyped}
        />
        {sheetCount > 1 && (
          <Button size="small" onPress={() => setTyped(String(number))}>
            {texts.onlySheet({ number })}
          </Button>
        )}
        {isFlipped && equipment.printers.length > 0 && <PrinterSelect duplex={duplex} />}
        {isFlipped && (
          <Select<Duplex>
            label={texts.backs()}
            description={describeUnusedOffset(printer, duplex)}
            options={optionsOf(FLIP_MODES)}
            value={duplex}
            onChange={setFlip}
          />
        )}
        <PrintControls printing={printing} isReady={sheets !== undefined} cost={cost} />
      </Stack>
    </div>
  );
}
