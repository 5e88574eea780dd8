import {
  boxOf,
  circlePath,
  centreOf,
  fitText,
  inset,
  MIN_FONT_SIZE,
  MM_PER_PX,
  place,
  printablePart,
  rectanglePath,
  SAFE_MARGIN,
  type Box,
  type Frame,
  type Item,
  type Px,
} from '@deckwright/layout';
import { range } from '../lists';
import type { PrintJob } from './job';
import { caption, label } from './lettering';
import { border, clipped, filled, frameOf, GREY, HUES, splitDown, WHITE } from './shapes';
import { say } from './messages';
import type { Rules } from './rules';

/** Six to a sheet, on A4 and on Letter. */
const RULES_CARD = { width: 95, height: 86 };

const LARGEST: Px = 14;
const BADGE = 5;
const INDENT = BADGE + 2.5;
const SPACING = 1.8;
const { strong, pale } = HUES.navy;

/** Numbered steps, all in the largest size at which they fit together. */
function drawSteps({ pen, wording }: PrintJob, { steps }: Rules, box: Box): Item[] {
  const room = { width: box.width - INDENT, height: box.height };
  const texts = steps.map((step) => ({ text: printablePart(wording(step), pen.measurer) }));
  const fitAt = (size: Px) => texts.map((text) => fitText(text, room, pen, size, 'start'));
  const heightAt = (size: Px): number =>
    fitAt(size).reduce((sum, { height }) => sum + height + SPACING, -SPACING);
  const sizes = range(LARGEST - MIN_FONT_SIZE + 1, MIN_FONT_SIZE);
  const size = sizes.findLast((px) => heightAt(px) <= box.height) ?? MIN_FONT_SIZE;
  const spacing = SPACING + Math.min(2, (box.height - heightAt(size)) / steps.length);

  let top = box.y;
  return fitAt(size).flatMap((fit, index) => {
    const y = top;
    top += fit.height + spacing;
    const [badgeX, textX] = fit.rightToLeft
      ? [box.x + box.width - BADGE, box.x + room.width - fit.width]
      : [box.x, box.x + INDENT];
    const middle = y + fit.baseline - 0.35 * size * MM_PER_PX;
    const badge = { x: badgeX, y: middle - BADGE / 2, width: BADGE, height: BADGE };
    return [
      filled(circlePath(centreOf(badge), BADGE / 2), strong),
      label(String(index + 1), { ...pen, bold: true, colour: WHITE }, 3.1, badge),
      place(fit.draw(), { x: textX, y }),
    ];
  });
}

export function drawRulesCard(job: PrintJob, rules: Rules): Frame {
  const { pen, wording } = job;
  const safe = inset(boxOf(RULES_CARD), SAFE_MARGIN);
  const [banner, rest] = splitDown(safe, 11);
  const [players, below] = splitDown(rest, 7);
  const [body, footer] = splitDown(below, below.height - 6);
  const within = (box: Box, part = 1): Box => ({
    ...box,
    x: box.x + 4,
    width: (box.width - 8) * part,
  });
  const white = { ...pen, colour: WHITE };
  const corner = { ...banner, x: banner.x + banner.width - 29, width: 25 };
  return frameOf(RULES_CARD, [
    clipped(RULES_CARD, rectanglePath(safe, 3), [
      filled(rectanglePath(banner), strong),
      filled(rectanglePath(players), pale),
    ]),
    border(safe, 3, strong, 0.5),
    label(wording(rules.title), { ...white, bold: true }, 5.4, within(banner, 0.66), 'left'),
    label(wording(say.howToPlay()), white, 3.2, corner, 'right'),
    label(wording(rules.players), { ...pen, bold: true }, 3.3, within(players), 'left'),
    ...drawSteps(job, rules, { ...within(body), y: body.y + 3, height: body.height - 3 }),
    caption(job.title, { ...pen, colour: GREY }, 2.9, within(footer)),
  ]);
}
