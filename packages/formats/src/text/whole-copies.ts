// A thread that outgrows its heap by one large string ends the whole process, and not just itself.
// So a text is copied once at most, and that copy is measured before it is made.
import { MAX_LINES, tooManyCards, tooMuchText } from '../limits';

/** Of a thread's 512 MB. The largest file fits twice. */
const BYTES_OF_BOTH_COPIES = 410 * 1024 * 1024;
/** One character beyond Latin-1 makes every character take this. */
const BYTES_OF_CHARACTER = 2;
const BYTES_OF_LINE = 64;

function countReturns(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\r'); at !== -1; at = text.indexOf('\r', at + 1)) {
    if (++count === MAX_LINES) throw tooManyCards();
  }
  return count;
}

/** With LF line ends and no byte order mark. The caller should let go of what it passed. */
export function plainLines(written: string): string {
  const text = written.startsWith('\ufeff') ? written.slice(1) : written;
  if (!text.includes('\r')) return text;
  const bytes = text.length * BYTES_OF_CHARACTER + countReturns(text) * BYTES_OF_LINE;
  if (2 * bytes > BYTES_OF_BOTH_COPIES) throw tooMuchText();
  return text.replace(/\r+\n?/g, '\n');
}
