import { Refusal } from '@deckwright/deck';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { detect, detectAll } from 'jschardet';
import { NOT_LATIN } from '../languages/scripts';
import { matching } from '../measures';
import { say } from '../messages';
import type { Choices } from '../reading';

const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];

const WESTERN = 'windows-1252';
/** As much as the detector reads. */
const SAMPLE_BYTES = 200_000;
/** A few letters fit almost any code page, so another must have this much to go before Western. */
const CLEAR_SIGNS = { bytes: 12, confidence: 0.04, lead: 1.35 };

/** The code page that Windows uses for each language or script outside Western Europe. */
const CODE_PAGES: Record<string, string[]> = {
  'windows-1250': ['cs', 'hr', 'hu', 'pl', 'ro', 'sk', 'sl', 'sq', 'bs'],
  'windows-1251': ['Cyrl'],
  'windows-1253': ['Grek'],
  'windows-1254': ['tr', 'az'],
  'windows-1255': ['Hebr'],
  'windows-1256': ['Arab'],
  'windows-1257': ['et', 'lt', 'lv'],
  'windows-1258': ['vi'],
  cp874: ['Thai'],
  cp932: ['Jpan'],
  cp949: ['Kore'],
  gb18030: ['Hans'],
  big5hkscs: ['Hant'],
};

const OUTSIDE_WINDOWS = ['iso-8859-2', 'koi8-r', 'euc-jp', 'mac-roman'];

/** The detector's names that are not labels of the Encoding Standard. */
const LABELS: Record<string, string> = {
  'UTF-8-SIG': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  CP874: 'windows-874',
  CP932: 'shift_jis',
  CP949: 'euc-kr',
  MacRoman: 'macintosh',
};

export interface Decoded {
  text: string;
  encoding: string;
  /** One that fits about as well, and gives other letters. */
  otherEncoding?: string;
}

export function decodeText(bytes: Uint8Array, choices: Choices): Decoded {
  const [name, other] = choices.encoding
    ? [choices.encoding]
    : guessEncodings(tellingPart(bytes), codePages(choices.languages ?? []));
  if (!name) throw new Refusal('BAD_USER_INPUT', say.notAList());
  const encoding = labelOf(name);
  const text = legacyHookDecode(bytes, encoding);
  return { text, encoding, otherEncoding: other ? labelOf(other) : undefined };
}

function labelOf(name: string): string {
  const encoding = normalizeEncoding(LABELS[name] ?? name);
  if (encoding === null || encoding === 'replacement') {
    throw new Refusal('BAD_USER_INPUT', say.unknownEncoding({ name }));
  }
  return encoding;
}

/** The detector reads only so much, and a long list may have its first accent on its last page. */
function tellingPart(bytes: Uint8Array): Uint8Array {
  const first = Math.max(
    0,
    bytes.findIndex((byte) => byte > 0x7f),
  );
  const start = first - (first % (SAMPLE_BYTES / 100));
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

/** The likeliest, and the one to ask about where there is a doubt. */
function guessEncodings(sample: Uint8Array, expected: string[]): (string | null)[] {
  const pages = expected.length > 0 ? expected : [WESTERN];
  const usual = detect(sample, { detectEncodings: [...UNICODE, ...pages] }).encoding;
  if (expected.length > 0 || /^utf/i.test(usual ?? '')) return [usual];

  const [best, ...others] = detectAll(sample, {
    detectEncodings: [WESTERN, ...Object.keys(CODE_PAGES), ...OUTSIDE_WINDOWS],
    minimumThreshold: 0,
  }).flatMap(({ encoding, confidence }) => {
    const text = encoding && legacyHookDecode(sample, labelOf(encoding));
    return text && !mixesScripts(text) ? { encoding, confidence, text } : [];
  });
  const asWestern = legacyHookDecode(sample, WESTERN);
  if (!best || best.text === asWestern) return [usual];
  const hasSigns = sample.filter((byte) => byte > 0x7f).length >= CLEAR_SIGNS.bytes;
  if (!hasSigns || best.confidence < CLEAR_SIGNS.confidence) return [WESTERN, best.encoding];
  const western = others.find(({ text }) => text === asWestern)?.confidence ?? 0;
  return best.confidence < CLEAR_SIGNS.lead * western ? [best.encoding, WESTERN] : [best.encoding];
}

/** Read in another script's code page, `fenêtre` is `fenкtre`. */
function mixesScripts(text: string): boolean {
  const foreign = text.match(new RegExp(`[a-z]?${NOT_LATIN.source}+[a-z]?`, 'gu')) ?? [];
  return matching(foreign, /[a-z]/) > 0.5;
}

function codePages(languages: string[]): string[] {
  const keys = languages.flatMap((tag) => {
    const { language, script } = new Intl.Locale(tag).maximize();
    return [language, script];
  });
  return Object.keys(CODE_PAGES).filter((page) =>
    CODE_PAGES[page]?.some((key) => keys.includes(key)),
  );
}
