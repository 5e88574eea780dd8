/** How a template shows text such as `日本[にほん]`: with its readings, without them, or by them alone. */
export type Readings = 'furigana' | 'kanji' | 'kana';

const SOUND = /\[sound:[^[\]]*\]/g;
/** Anki's editor writes `&nbsp;` for ordinary spaces. A typed no-break space is kept. */
const KEPT_SPACE = '<span style=white-space:pre> </span>';
const FORMULA =
  /\\\(((?:[^\\]|\\[^()]){1,9999})\\\)|\\\[((?:[^\\]|\\[^[\]]){1,9999})\\\]|\[\$\$?\]((?:(?!\[\/?\$).){1,9999})\[\/\$\$?\]/gs;
const LATEX = /\[latex\]((?:(?!\[\/?latex\]).){1,9999})\[\/latex\]/gis;
const MATHS_IN_LATEX =
  /(?<!\\)\$\$?([^$]+)\$\$?|\\begin\{(?:math|displaymath|equation\*?)\}(.+?)\\end\{(?:math|displaymath|equation\*?)\}|(\\begin\{(?:align|gather)\*?\}.+?\\end\{(?:align|gather)\*?\})/gs;
/** As Anki's filters have it: the characters under a reading start after a space or a tag. */
const ANY_READING = / ?([^ >[\]]{1,60})\[([^[\]]+)\]/g;
/** Kana in brackets after kanji is a reading, whether or not a template says so. */
const SURE_READING = / ?([\p{sc=Han}ヶ]{1,20})\[([\p{sc=Hiragana}\p{sc=Katakana}ー]+)\]/gu;

function asFormula(_: string, ...groups: unknown[]): string {
  const source = String(groups.find((group) => typeof group === 'string'))
    .replace(/<(?:br|\/?div)\b[^<>]*>|&nbsp;/gi, ' ')
    .replace(/<\/?(?:span|font|[biu]|strong|em)(?:\s[^<>=]*=[^<>]*)?>/gi, '')
    // Nothing in it is a tag, a reading or another formula.
    .replace(/[<[\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<tex>${source}</tex>`;
}

/** The commands for text that HTML has too. */
function withTextAsHtml(latex: string): string {
  return latex
    .replace(
      /\\(textbf|textit|emph|underline)\{([^{}]*)\}/g,
      (_, command: string, text: string) => {
        const tag = command === 'textbf' ? 'b' : command === 'underline' ? 'u' : 'i';
        return `<${tag}>${text}</${tag}>`;
      },
    )
    .replace(
      /\\(begin|end)\{(itemize|enumerate)\}(?:\s|<br>)*/g,
      (_, edge: string, list: string) =>
        `<${edge === 'end' ? '/' : ''}${list === 'itemize' ? 'ul' : 'ol'}>`,
    )
    .replace(/\\item\b/g, '<li>')
    .replace(/\\\\(?:\s*<br>)?/g, '<br>')
    .replace(/\\([%#_$]|&amp;)/g, '$1');
}

/** LaTeX is text with maths in it. One that marks no maths, but has a command left, is all maths. */
function openLatex(whole: string, source: string): string {
  const opened = source.replace(MATHS_IN_LATEX, asFormula).replace(FORMULA, asFormula);
  const html = withTextAsHtml(opened);
  return opened === source && /[\\^]/.test(html) ? asFormula(whole, source) : html;
}

/** A field with Anki's own markup made HTML, and its sounds left out. */
export function htmlOfField(field: string, readings?: Readings): string {
  if (!/[[\\&]/.test(field)) return field;
  const html = field.replace(SOUND, '').replace(LATEX, openLatex).replace(FORMULA, asFormula);
  if (!readings || !html.includes('[')) {
    return html
      .replace(SURE_READING, '<ruby>$1<rt>$2</rt></ruby>')
      .replaceAll('&nbsp;', KEPT_SPACE);
  }
  const shown = { furigana: '<ruby>$1<rt>$2</rt></ruby>', kanji: '$1', kana: '$2' }[readings];
  return html.replaceAll('&nbsp;', ' ').replace(ANY_READING, shown);
}
