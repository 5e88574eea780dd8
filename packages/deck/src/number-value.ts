/** No card teaches a longer number, and this keeps the arithmetic cheap. */
const LONGEST_NUMBER = 40;

const GROUPED = [
  /^[1-9]\d{0,2}(?<mark>[, '’])\d{3}(?:\k<mark>\d{3})*(?:(?!\k<mark>)[.,]\d+)?$/,
  // One point is a decimal point, as in 1.125, unless it can only be a round thousand.
  /^[1-9]\d{0,2}(?<mark>\.)(?:000|\d{3}(?:\.\d{3})+(?:,\d+)?|\d{3},\d+)$/,
];
const DECIMAL = /^(?=[.,]?\d)(\d*)(?:[.,](\d+))?$/;
const FRACTION = /^(?:(\d+) )?(\d+) ?[/⁄∕] ?(0*[1-9]\d*)$/;

type Ratio = [above: bigint, below: bigint];

function ratioOf(digits: string): Ratio | undefined {
  const [, units = '0', above, below] = FRACTION.exec(digits) ?? [];
  if (above && below) return [BigInt(units) * BigInt(below) + BigInt(above), BigInt(below)];
  const mark = GROUPED.map((form) => form.exec(digits)?.groups?.mark).find(Boolean);
  const [, whole, decimals = ''] = DECIMAL.exec(mark ? digits.replaceAll(mark, '') : digits) ?? [];
  if (whole === undefined) return undefined;
  return [BigInt(whole + decimals), 10n ** BigInt(decimals.length)];
}

const greatestDivisor = (a: bigint, b: bigint): bigint =>
  b === 0n ? a : greatestDivisor(b, a % b);

/** One spelling for each number: `2/4`, `½`, `0,5` and `50%` all give "1/2". Undefined for other text. */
export function numberValue(text: string): string | undefined {
  if (text.length > LONGEST_NUMBER || !/\p{N}/u.test(text)) return undefined;
  // Normalising all of it would turn 2² into 22.
  const plain = text
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize('NFKC')}`)
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim();
  const [, minus, digits = '', percent] = /^(?:([-−–])|\+)? ?(.*?) ?(%)?$/.exec(plain) ?? [];
  const ratio = ratioOf(digits);
  if (!ratio) return undefined;
  const [above, below] = [ratio[0], ratio[1] * (percent ? 100n : 1n)];
  const divisor = greatestDivisor(above, below);
  return `${(minus ? -above : above) / divisor}/${below / divisor}`;
}
