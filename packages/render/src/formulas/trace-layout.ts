import { Refusal } from '@deckwright/deck';
import { OUTLINE_GRID, type Matrix, type Outline, type Point } from '@deckwright/layout';
import type { LiteElement } from '@mathjax/src/js/adaptors/lite/Element.js';
import { say } from '../messages';
import { remembered } from '../remembered';
import {
  boundsOf,
  clockwise,
  contoursOf,
  moved,
  pathOf,
  strokeBetween,
  thickened,
  transformed,
  type Bounds,
  type Contour,
} from './contours';
import type { FormulaPart, Lettering } from './formula';
import { ENLARGEMENT, type Layout } from './mathjax';

/** Added to each edge of MathJax's thin signs, and of its bars, to give them the weight of the text. */
const WEIGHTS = { regular: { sign: 11, bar: 1 }, bold: { sign: 24, bar: 14 } };
/** Of the lines of a table, which MathJax leaves to a style sheet. */
const LINE_WIDTH = 60;

/** What lies between two places where a formula may break, in the text's units with y running down. */
export interface Traced {
  x: number;
  breakBefore?: FormulaPart['breakBefore'];
  outlines: Outline[];
  inks: Bounds[];
}

const times = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

const numbersIn = (text = ''): number[] => text.split(/[ ,]+/).map(Number);

function within(outer: Matrix, transform?: string): Matrix {
  if (!transform) return outer;
  let matrix = outer;
  for (const [, kind, values] of transform.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [first = 0, second, third = 0] = numbersIn(values);
    const [cos, sin] = [Math.cos((first * Math.PI) / 180), Math.sin((first * Math.PI) / 180)];
    if (kind === 'translate') matrix = times(matrix, [1, 0, 0, 1, first, second ?? 0]);
    if (kind === 'scale') matrix = times(matrix, [first, 0, 0, second ?? first, 0, 0]);
    if (kind === 'rotate') {
      const [x, y] = [second ?? 0, third];
      matrix = times(times(matrix, [cos, sin, -sin, cos, x, y]), [1, 0, 0, 1, -x, -y]);
    }
  }
  return matrix;
}

const FLIP: Matrix = [1, 0, 0, -1, 0, 0];

/** One of the font's glyphs, of which there are few, turned to have y running down. */
const glyphOf = remembered((weight: number) =>
  remembered((path: string) => {
    const upright = moved(contoursOf(path), (point) => transformed(point, FLIP));
    const contours = thickened(clockwise(upright), weight);
    return { contours, path: pathOf(contours), ink: boundsOf(contours) };
  }),
);

function boxContour(x: number, y: number, width: number, height: number): Contour {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** Takes only geometry from MathJax's elements, so that no attribute of theirs can reach a page. */
class Tracer {
  readonly parts: Traced[] = [{ x: 0, outlines: [], inks: [] }];

  constructor(
    private readonly layout: Layout,
    private readonly weight: { sign: number; bar: number },
  ) {}

  trace(element: LiteElement, outer: Matrix, outerClip?: Bounds): void {
    const attributes: Record<string, string | undefined> = element.attributes;
    const number = (name: string): number => Number(attributes[name]) || 0;
    const point = (suffix: string): Point => ({ x: number(`x${suffix}`), y: number(`y${suffix}`) });
    const box = (): Contour =>
      boxContour(number('x'), number('y'), number('width'), number('height'));
    const stroke = number('stroke-width') || LINE_WIDTH;
    let [matrix, clip] = [within(outer, attributes.transform), outerClip];

    const breakBefore = this.layout.breaks.get(element);
    if (breakBefore) this.parts.push({ x: matrix[4], breakBefore, outlines: [], inks: [] });
    const lettering = this.layout.letterings.get(element);
    if (lettering) this.addLettering(lettering, matrix);

    if (element.kind === 'path' && attributes.d) {
      if ('data-c' in attributes) this.addGlyph(element, times(matrix, FLIP), clip);
      else this.addBar(contoursOf(attributes.d), matrix);
    } else if (element.kind === 'line') {
      this.addBar([strokeBetween(point('1'), point('2'), stroke)], matrix);
    } else if (element.kind === 'rect' && number('width') > 0 && number('height') > 0) {
      const isFrame = attributes.fill === 'none' || 'data-frame' in attributes;
      const hole = thickened([box().toReversed()], stroke / 2);
      this.addBar(isFrame ? [...thickened([box()], stroke / 2), ...hole] : [box()], matrix);
    } else if (element.kind === 'text') {
      // A sign that should stretch, which MathJax has no glyph for and would leave to a browser.
      throw new Refusal('BAD_USER_INPUT', say.unreadableFormula());
    } else if (element.kind === 'svg') {
      clip = boundsOf(moved([box()], (corner) => transformed(corner, matrix)));
      const [left = 0, top = 0] = numbersIn(attributes.viewBox);
      matrix = times(matrix, [1, 0, 0, 1, number('x') - left, number('y') - top]);
    }
    for (const child of element.children) if ('children' in child) this.trace(child, matrix, clip);
  }

  private add(
    outlines: Outline[],
    { left, right, top, bottom }: Bounds,
    { x, y, scale }: Omit<Outline, 'path'>,
  ): void {
    const part = this.parts.at(-1) as Traced;
    for (const { path, ...at } of outlines)
      part.outlines.push({ path, x: x + at.x * scale, y: y + at.y * scale, scale });
    part.inks.push({
      left: x + left * scale,
      right: x + right * scale,
      top: y + top * scale,
      bottom: y + bottom * scale,
    });
  }

  private addPath(path: string, ink: Bounds, at: Omit<Outline, 'path'>): void {
    this.add([{ path, x: 0, y: 0, scale: 1 }], ink, at);
  }

  private addLettering({ outlines, ink }: Lettering, [scale, , , , x, y]: Matrix): void {
    if (outlines.length === 0) return;
    const bounds = {
      left: ink.left * OUTLINE_GRID,
      right: ink.right * OUTLINE_GRID,
      top: -ink.top * OUTLINE_GRID,
      bottom: -ink.bottom * OUTLINE_GRID,
    };
    this.add(outlines, bounds, { x, y, scale: scale / ENLARGEMENT });
  }

  private addGlyph(element: LiteElement, matrix: Matrix, clip?: Bounds): void {
    const { contours, path, ink } = glyphOf(this.weight.sign)(element.attributes.d);
    const [scale, , , , x, y] = matrix;
    if (!clip) return this.addPath(path, ink, { x, y, scale });
    // Only the straight middle of a long bracket or arrow is clipped, and only along its length.
    const isTall = element.attributes.transform?.startsWith('scale(1,');
    const clipped = (point: Point): Point => {
      const { x, y } = transformed(point, matrix);
      return isTall
        ? { x, y: Math.min(clip.bottom, Math.max(clip.top, y)) }
        : { x: Math.min(clip.right, Math.max(clip.left, x)), y };
    };
    this.addShape(moved(contours, clipped));
  }

  private addBar(contours: Contour[], matrix: Matrix): void {
    const onPaper = clockwise(moved(contours, (point) => transformed(point, matrix)));
    this.addShape(thickened(onPaper, this.weight.bar));
  }

  /** Its path starts from its own corner, so that equal shapes have equal paths. */
  private addShape(contours: Contour[]): void {
    const { left, top } = boundsOf(contours);
    const own = moved(contours, ({ x, y }) => ({ x: x - left, y: y - top }));
    this.addPath(pathOf(own), boundsOf(own), { x: left, y: top, scale: 1 });
  }
}

export function traceLayout(layout: Layout, isBold: boolean): Traced[] {
  const tracer = new Tracer(layout, WEIGHTS[isBold ? 'bold' : 'regular']);
  tracer.trace(layout.root, [ENLARGEMENT, 0, 0, -ENLARGEMENT, 0, 0]);
  return tracer.parts;
}
