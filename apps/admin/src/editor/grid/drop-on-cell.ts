import { mayLackRaisedText, runsOf, textRun, trimRuns, wordsOf } from '@deckwright/deck';
import { toast } from '@/ui/toast';
import { withField, wordsIn } from '@/working-copy/model/cells';
import { fillDown } from '@/working-copy/model/commands';
import { joinCells, readClipboard } from '@/working-copy/model/read-clipboard';
import { cardOf } from '@/working-copy/model/working-copy';
import type { DeckSession } from '@/working-copy/sync/deck-session';
import { addPictures } from '../pictures/add-pictures';
import type { Cell } from './cursor';
import { texts } from './texts';

/** Files become pictures from this card down, and words go behind those that the cell has. */
export function dropOnCell(session: DeckSession, { id, field }: Cell, dropped: DataTransfer): void {
  session.takeIn();
  if (dropped.files.length > 0) return addPictures(session, [...dropped.files], id, field.side);
  const html = dropped.getData('text/html');
  const { block, hasLostFormula } = readClipboard(dropped.getData('text/plain'), html);
  if (hasLostFormula) toast(texts.formulaLost());
  if (mayLackRaisedText(html)) toast(texts.raisedTextLost());
  const added = runsOf(joinCells(block));
  if (added.length === 0) return;
  const old = trimRuns(runsOf(wordsIn(cardOf(session.copy, id), field)));
  const words = wordsOf(trimRuns([...old, textRun(' '), ...added]));
  session.change(fillDown(session.copy, id, [withField({}, field, words)]));
}
