import { nearestColour } from '@deckwright/deck';

/** Two characters that no text may hold. Between them is the number of a piece of HTML. */
const [OPEN, CLOSE] = ['\ufdd0', '\ufdd1'];
const STAND_IN = new RegExp(`${OPEN}(\\d+)${CLOSE}`, 'g');
/** An empty formula reads as one that was lost. */
const LOST_FORMULA = '<math></math>';

/** Each such element, with its content. One that never closes runs to the end, so that time stays linear. */
const elements = (names: string): RegExp =>
  new RegExp(`<(${names})(?:\\s[^<>]*)?(?:/>|(?<!/)>(.*?)(?:</\\1>|$))`, 'gs');

/** Layout, notes and history, which are most of a document and would only cost time. */
const UNREAD = elements(
  'w:(?:[rp]PrChange|tblPr|tblPrEx|tblGrid|tcBorders|tcMar|tcW|trHeight|vAlign|pBdr|tabs|spacing|ind|jc|shd|cnfStyle|proofErr|bookmarkStart|bookmarkEnd|sectPr|(?:footnote|endnote|comment)Reference)',
);
const MARKS = /<w:(?:b|i|u|vertAlign)(?:\s[^<>]*)?\/>/g;

const valueOf = (xml: string, element: string, attribute = 'val'): string | undefined =>
  new RegExp(`<w:${element}\\s(?:[^<>]*\\s)?w:${attribute}="([^"<>]*)"`).exec(xml)?.[1];

/** The one value that mammoth lets a style map tell runs apart by is their highlight. */
function highlightOf(properties: string): string | undefined {
  if (/<w:vanish(?: w:val="(?:1|true|on)")?\s*\/>/.test(properties)) return 'hidden';
  const font = valueOf(properties, 'rFonts', 'ascii');
  if (font === 'Symbol' || font === 'Wingdings') return font;
  return nearestColour(valueOf(properties, 'color') ?? '');
}

/** A run's properties, cut down to those that mammoth reads. The first of a kind counts. */
function readable(properties: string): string {
  const highlight = highlightOf(properties);
  // In half points.
  const rise = Number(valueOf(properties, 'position'));
  return (
    (properties.match(MARKS) ?? []).slice(0, 8).join('') +
    (Math.abs(rise) >= 6
      ? `<w:vertAlign w:val="${rise > 0 ? 'superscript' : 'subscript'}"/>`
      : '') +
    (highlight ? `<w:highlight w:val="${highlight}"/>` : '')
  );
}

/** What each character style does. mammoth reads only what is set on the run itself. */
function characterStyles(styles: string): Map<string, string> {
  const found = [...styles.matchAll(elements('w:style'))].flatMap(([style]): [string, string][] => {
    const isWanted = valueOf(style, 'style', 'type') === 'character' && !/hyperlink/i.test(style);
    return isWanted ? [[valueOf(style, 'style', 'styleId') ?? '', readable(style)]] : [];
  });
  return new Map(found);
}

/** In twentieths of a point. */
const LEAST_INDENT = 280;
const IS_NUMBERED = /^<w:p\b[^<>]*><w:pPr>(?:<w:(?!numPr)[^<>]*\/>){0,9}<w:numPr>/;
const CONTENT = /<w:t(?:\s[^<>]*)?>\s*[^<\s]|<w:(?:drawing|pict|object|sym|numPr)\b/;

/** Empty lines and indents set cards and their sides apart, and mammoth drops both. */
function withSpacing(paragraph: string, next: string): string {
  if (!CONTENT.test(paragraph))
    // Anything between two items would make their numbers start again.
    return IS_NUMBERED.test(next) ? '' : '<w:p><w:r><w:br/></w:r></w:p>';
  const [left = 0, firstLine = 0, hanging = 0] = ['left', 'firstLine', 'hanging'].map((name) =>
    Number(valueOf(paragraph, 'ind', name) ?? 0),
  );
  return left + firstLine - hanging < LEAST_INDENT || IS_NUMBERED.test(paragraph)
    ? paragraph
    : paragraph.replace('</w:pPr>', '$&<w:r><w:tab/></w:r>');
}

export interface PreparedDocument {
  xml: string;
  /** Puts back, into the HTML that mammoth makes, what it would have dropped. */
  restore(html: string): string;
}

/** Rewrites a document so that its equations, readings, colours and hidden text get through mammoth. */
export function prepareDocument(document: string, styles: string): PreparedDocument {
  const pieces: string[] = [];
  const standIn = (html: string): string =>
    `<w:r><w:t>${OPEN}${pieces.push(html) - 1}${CLOSE}</w:t></w:r>`;
  const ofStyle = characterStyles(styles);
  const contentOf = (xml: string, name: string): string => elements(name).exec(xml)?.[2] ?? '';

  const xml = document
    .replace(new RegExp(`[${OPEN}${CLOSE}]`, 'g'), '')
    .replace(elements('m:oMathPara|m:oMath'), (equation) => standIn(equation))
    .replace(/<\/?w:fldSimple\b[^<>]*>/g, (tag) =>
      /w:instr="\s*EQ\b/i.test(tag) ? standIn(LOST_FORMULA) : '',
    )
    .replace(elements('w:object'), (object) =>
      /ProgID="[^"]*(?:Equation|Math)/.test(object) ? standIn(LOST_FORMULA) : object,
    )
    .replace(elements('w:instrText'), (field, _, code = '') =>
      /^\s*EQ\b/i.test(code) ? standIn(LOST_FORMULA) : field,
    )
    .replace(elements('w:ruby'), (ruby) => {
      const reading = contentOf(ruby, 'w:rt').replace(/<[^<>]*>/g, '');
      return (
        standIn('<ruby>') + contentOf(ruby, 'w:rubyBase') + standIn(`<rt>${reading}</rt></ruby>`)
      );
    })
    .replace(elements('w:tbl|w:p'), (block, name, _, at: number, all: string) => {
      const end = at + block.length;
      return name === 'w:p' ? withSpacing(block, all.slice(end, end + 1000)) : block;
    })
    .replace(UNREAD, '')
    .replace(elements('w:rPr'), (_, __, own = '') => {
      const deleted = /<w:del\b/.test(own) ? '<w:del/>' : '';
      const properties =
        deleted + readable(own) + (ofStyle.get(valueOf(own, 'rStyle') ?? '') ?? '');
      return properties && `<w:rPr>${properties}</w:rPr>`;
    })
    .replace(elements('w:trPr'), (row) => {
      const skipped = parseInt(valueOf(row, 'gridBefore') ?? '');
      return skipped > 0
        ? `${row}<w:tc><w:tcPr><w:gridSpan w:val="${skipped}"/></w:tcPr></w:tc>`
        : row;
    })
    .replace(/<(w:(?:p|tc|tr)Pr)><\/\1>|\s(?:w:rsid\w*|w14:\w+Id)="\w*"/g, '')
    .replaceAll('<w:cr/>', '<w:br/>');
  return { xml, restore: (html) => html.replace(STAND_IN, (_, index) => pieces[index] ?? '') };
}
