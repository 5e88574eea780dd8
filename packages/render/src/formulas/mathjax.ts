// MathJax places everything, and draws signs and whatever stretches. Letters and digits are our own.
import { MathJaxMhchemFontExtension } from '@mathjax/mathjax-mhchem-font-extension/js/svg.js';
import { MathJaxNewcmFont } from '@mathjax/mathjax-newcm-font/js/svg.js';
import type { LiteDocument } from '@mathjax/src/js/adaptors/lite/Document.js';
import type { LiteElement } from '@mathjax/src/js/adaptors/lite/Element.js';
import type { LiteText } from '@mathjax/src/js/adaptors/lite/Text.js';
import { liteAdaptor } from '@mathjax/src/js/adaptors/liteAdaptor.js';
import { TEXCLASS, type TextNode } from '@mathjax/src/js/core/MmlTree/MmlNode.js';
import { HTMLDocument } from '@mathjax/src/js/handlers/html/HTMLDocument.js';
import { DIRECTION } from '@mathjax/src/js/output/common/Direction.js';
import { SVG } from '@mathjax/src/js/output/svg.js';
import type { SvgWrapper } from '@mathjax/src/js/output/svg/Wrapper.js';
import { SvgTextNode, type SvgTextNodeNTD } from '@mathjax/src/js/output/svg/Wrappers/TextNode.js';
import type { BBox } from '@mathjax/src/js/util/BBox.js';
import type { FormulaPart, Letterer, Lettering } from './formula';
import { countStep, startCountingSteps } from './limits';
import { texReader } from './read-tex';

/** MathJax's font has smaller letters than ours, so its em is this many of the text's. */
export const ENLARGEMENT = 1.1;

type Wrapper = SvgWrapper<LiteElement, LiteText, LiteDocument>;

/** A formula as SVG elements, in thousandths of MathJax's em with y running up. */
export interface Layout {
  root: LiteElement;
  width: number;
  /** What stands in each element that has none of MathJax's own glyphs. */
  letterings: Map<LiteElement, Lettering>;
  /** The elements before which it may break. */
  breaks: Map<LiteElement, NonNullable<FormulaPart['breakBefore']>>;
}

// The rest of the font, ten megabytes that it would load on demand, is left to our own fonts.
Object.assign(MathJaxNewcmFont, { dynamicFiles: {} });
// An arrow with words above it is measured among the ordinary characters before it is stretched.
const { chars } = MathJaxMhchemFontExtension;
MathJaxNewcmFont.addExtension({
  ...MathJaxMhchemFontExtension,
  chars: { ...chars, normal: chars?.['-mhchem'] ?? {} },
});

/** Of the formula in hand. MathJax makes its wrappers itself, and has no way to hand them more. */
let letter: Letterer;
let letterings: Layout['letterings'];
let laidOut: Layout;

const OWN_CHARACTERS = /^[\p{Lu}\p{Ll}\p{Nd}.,:;!?%£€$\s]+$/u;
/** Signs such as ℓ and ℏ, and the one Greek letter that our italic draws like a Latin one. */
const LETTERLIKE = /[\u2100-\u214fν]/;
const ALPHABETS: Record<string, string> = {
  'double-struck': 'double-struck',
  '-bbold': 'double-struck',
  fraktur: 'fraktur',
  'bold-fraktur': 'bold-fraktur',
  script: 'script',
  'bold-script': 'bold-script',
  '-tex-calligraphic': 'script',
  '-tex-bold-calligraphic': 'bold-script',
  monospace: 'monospace',
};

/** MathJax's own type has several constructors, and cannot be extended. */
const TextWrapper = SvgTextNode as new (
  ...parts: never[]
) => SvgTextNodeNTD<LiteElement, LiteText, LiteDocument>;

class LetteredText extends TextWrapper {
  override computeBBox(box: BBox): void {
    countStep();
    const lettering = this.lettering();
    if (!lettering) return super.computeBBox(box);
    const { width, ink, isItalic } = lettering;
    box.w = width / ENLARGEMENT;
    box.h = ink.top / ENLARGEMENT;
    box.d = -ink.bottom / ENLARGEMENT;
    box.ic = Math.max(0, ink.right - width) / ENLARGEMENT;
    // An accent follows the lean of its letter.
    box.sk = isItalic ? box.h / 10 : 0;
  }

  override toSVG(parents: LiteElement[]): void {
    const lettering = this.lettering();
    if (!lettering) return super.toSVG(parents);
    const element = this.svg('g');
    this.adaptor.append(parents[0] as LiteElement, element);
    this.dom = [element];
    letterings.set(element, lettering);
  }

  private lettering(): Lettering | undefined {
    const { variant, node, stretch } = this.parent;
    const text = (this.node as TextNode).getText();
    if (stretch.dir !== DIRECTION.None || /^[\u2061-\u2064]*$/.test(text)) return undefined;
    const alphabet = ALPHABETS[variant];
    if (alphabet) {
      const letters = String.fromCodePoint(...this.unicodeChars(text, alphabet));
      return letter(letters, 'normal', false);
    }
    const isWords = node.isKind('mtext');
    const isOwn = isWords || (OWN_CHARACTERS.test(text) && !LETTERLIKE.test(text));
    const hasGlyphs = (): boolean =>
      this.remappedText(text, variant).every((code) => this.font.getChar(variant, code));
    return isOwn || !hasGlyphs() ? letter(text, variant, isWords) : undefined;
  }
}

class Painter extends SVG<LiteElement, LiteText, LiteDocument> {
  override processMath(wrapper: Wrapper, parent: LiteElement): void {
    super.processMath(wrapper, parent);
    // Wrappers can be asked about one another only until this returns.
    const [root, width] = [wrapper.dom[0] as LiteElement, wrapper.getOuterBBox().w * 1000];
    laidOut = { root, width, letterings, breaks: breaksIn(wrapper) };
  }
}

const reader = texReader<LiteElement, LiteText, LiteDocument>();
const painter = new Painter({
  fontData: MathJaxNewcmFont,
  fontCache: 'none',
  linebreaks: { inline: false },
});
// On a card, TeX's displayed fraction stands too far from its bar to read as one thing.
Object.assign(painter.font.params, { num1: 0.54, denom1: 0.66 });
painter.factory.setNodeClass('text', LetteredText as unknown as typeof SvgTextNode);
const adaptor = liteAdaptor();
const page = new HTMLDocument(adaptor.createDocument(), adaptor, {
  InputJax: reader,
  OutputJax: painter,
});

export function layOutTex(tex: string, letterer: Letterer, display: boolean): Layout {
  [letter, letterings] = [letterer, new Map()];
  startCountingSteps();
  reader.reset();
  page.convert(tex, { display, containerWidth: 320 });
  return laidOut;
}

const GROUPS = /^(?:math|inferredMrow|mstyle|TeXAtom)$/;

function isPowerOfTen(term?: Wrapper): boolean {
  return (
    /^msu[bp]/.test(term?.node.kind ?? '') && /^mn\(10\)$/.test(String(term?.node.childNodes[0]))
  );
}

/** The relations and operators that lie outside every bracket. */
function breaksIn(whole: Wrapper): Layout['breaks'] {
  const breaks: Layout['breaks'] = new Map();
  if (whole.breakCount > 0 || whole.childNodes[0]?.breakCount) return breaks;
  let row = [whole];
  while (row.length === 1 && GROUPS.test(row[0]?.node.kind ?? '')) row = row[0]?.childNodes ?? [];
  let [depth, isInBars, followsTerm] = [0, false, false];
  for (const [index, term] of row.entries()) {
    const { node, dom, bbox } = term;
    // A bracket with a power is still a bracket.
    const core = node.isEmbellished ? node.coreMO() : node;
    const sign = core.isKind('mo') ? (core.childNodes[0] as TextNode | undefined)?.getText() : '';
    if (/^[([{⟨⌊⌈]$/.test(sign ?? '')) depth++;
    if (/^[)\]}⟩⌋⌉]$/.test(sign ?? '')) depth = Math.max(0, depth - 1);
    if (sign === '|' || sign === '‖') isInBars = !isInBars;
    const kind = { [TEXCLASS.REL]: 'relation', [TEXCLASS.BIN]: 'operator' }[node.texClass];
    const isInNumber = /^[×⋅]$/.test(sign ?? '') && isPowerOfTen(row[index + 1]);
    if (
      !isInNumber &&
      (kind === 'relation' || kind === 'operator') &&
      followsTerm &&
      depth === 0 &&
      !isInBars
    )
      breaks.set(dom[0] as LiteElement, { kind, gap: bbox.L * bbox.scale * ENLARGEMENT });
    if (term.getBBox().w > 0) followsTerm = !kind;
  }
  return breaks;
}
