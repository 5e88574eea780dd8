import { htmlOf, TEXT_COLOURS, type TextColour, type Words } from '@deckwright/deck';

/** In a text file, a hint is the last line of its side's field, since a note may have only two. */
const HINT_START = "<div class='hint' style='font-size:smaller;color:gray'>";
const HINT_END = '</div>';

/** A space that HTML would not show: after another, or at either end of a line or of a ruby's base. */
const UNSHOWN_SPACE = /(?<=(?:^|<br>| )(?:<[^>]*>)*) | (?=(?:<[^>]*>)*(?:$|<br>|<rt>))/;
/** What would start a formula, a sound, a reading, a cloze or a comment, or end a column. */
const ACTIVE = /[\\"[\t]|\{(?=\{c\d)|:(?=:image-occlusion:)|^[#=+\-@]/;
const SPECIAL = new RegExp(
  `<tex>(.*?)</tex>|<[^>]*>|${ACTIVE.source}|${UNSHOWN_SPACE.source}`,
  'gs',
);
const IN_FORMULA = /["\t\n]|\[(?=sound:|\/?\$|\/?latex)|\{(?=\{c\d)|:(?=:image-occlusion:)/g;

const asEntity = (sign: string): string => `&#${sign.charCodeAt(0)};`;

function tagForAnki(tag: string): string {
  const [, colour] = /^<span class="(\w+)">$/.exec(tag) ?? [];
  return colour ? `<span style='color:${TEXT_COLOURS[colour as TextColour]}'>` : tag;
}

/** The HTML of an Anki field that shows these words, and in which no text does anything. */
export function writeField(words: Words): string {
  return htmlOf(words).replace(SPECIAL, (found: string, tex: string | undefined) => {
    if (tex !== undefined) return `\\(${tex.replace(IN_FORMULA, asEntity)}\\)`;
    if (found.startsWith('<')) return tagForAnki(found);
    // MathJax reads the text after entities are decoded, but not across tags.
    if (found === '\\') return '<span>\\</span>';
    if (found === '\t') return "<span style='white-space:pre'>&#9;</span>";
    return found === ' ' ? '&nbsp;' : asEntity(found);
  });
}

export function withHint(field: string, hint: string): string {
  return hint === '' ? field : field + HINT_START + writeField({ text: hint }) + HINT_END;
}

/** A field, and the hint that `withHint` gave it. */
export function splitHint(field: string): [string, string] {
  const at = field.endsWith(HINT_END) ? field.lastIndexOf(HINT_START) : -1;
  return at < 0
    ? [field, '']
    : [field.slice(0, at), field.slice(at + HINT_START.length, -HINT_END.length)];
}
