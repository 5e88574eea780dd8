import type { TextColour } from '../runs';

const CSS_NAMES: Record<TextColour, RegExp> = {
  pink: /pink|magenta|fuchsia|violetred/,
  purple: /purple|violet|indigo|orchid|plum/,
  orange: /orange|gold|yellow$|brown|chocolate|coral|sienna/,
  red: /red|crimson|maroon|firebrick|tomato/,
  green: /green|lime|olive/,
  blue: /blue|navy|teal|cyan|aqua|turquoise/,
};
/** Of 255. Pages set their ordinary text in greys with a tint. */
const LEAST_CHROMA = 48;

function channelsOf(colour: string): number[] | undefined {
  const [, hex] = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(colour) ?? [];
  const pairs = hex?.length === 3 ? [...hex].map((digit) => digit + digit) : hex?.match(/../g);
  if (pairs) return pairs.map((pair) => parseInt(pair, 16));
  return colour.startsWith('rgb') ? colour.match(/[\d.]+/g)?.map(Number) : undefined;
}

/** The named colour nearest in hue to a CSS colour or `RRGGBB`. Black, grey and white are none. */
export function nearestColour(written: string): TextColour | undefined {
  const colour = written.trim().toLowerCase();
  const channels = channelsOf(colour);
  if (!channels) {
    const names = /^[a-z]+$/.test(colour) ? (Object.keys(CSS_NAMES) as TextColour[]) : [];
    return names.find((name) => CSS_NAMES[name].test(colour));
  }
  const [red = 0, green = 0, blue = 0] = channels;
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most - least < LEAST_CHROMA) return undefined;
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  if (hue < 15 || hue >= 345) return least > 150 ? 'pink' : 'red';
  if (hue < 70) return 'orange';
  if (hue < 170) return 'green';
  if (hue < 255) return 'blue';
  return hue < 290 || (hue < 310 && most < 200) ? 'purple' : 'pink';
}
