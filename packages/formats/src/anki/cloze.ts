const TOKEN = /(\{\{c\d[\d,]*::|\}\})/;
const MAX_DEPTH = 10;

interface Deletion {
  numbers: number[];
  question: string;
  answer: string;
}

/**
 * Turns `Paris is in {{c1::France}}` into a sentence with a gap and the whole sentence. A note is
 * one card, so only its first deletion is a gap, as on the first card that Anki makes of it.
 */
export function readCloze(field: string): { question: string; answer: string } | null {
  const tokens = field.split(TOKEN);
  if (tokens.length === 1) return null;
  const gap = tokens.flatMap(numbersOf).reduce((a, b) => Math.min(a, b), Infinity);

  const outer: Deletion[] = [];
  let current: Deletion = { numbers: [], question: '', answer: '' };
  let closed = 0;
  for (const token of tokens) {
    const numbers = numbersOf(token);
    const parent = token === '}}' ? outer.pop() : undefined;
    if (parent) {
      const [answer, hint] = splitHint(current.answer);
      const isGap = current.numbers.includes(gap);
      // A plain bracket could start a reading.
      parent.question += isGap ? `&#91;${hint || '...'}]` : splitHint(current.question)[0];
      parent.answer += answer;
      current = parent;
      closed++;
    } else if (numbers.length > 0 && outer.length < MAX_DEPTH) {
      outer.push(current);
      current = { numbers, question: '', answer: '' };
    } else {
      current.question += token;
      current.answer += token;
    }
  }
  return closed > 0 && outer.length === 0 ? current : null;
}

function numbersOf(token: string): number[] {
  return /^\{\{c(\d[\d,]*)::$/.exec(token)?.[1]?.split(',').filter(Boolean).map(Number) ?? [];
}

function splitHint(text: string): [string, string] {
  const at = text.indexOf('::');
  return at === -1 ? [text, ''] : [text.slice(0, at), text.slice(at + 2)];
}
