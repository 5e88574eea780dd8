import { formattingLimits } from '../limits';
import { textRun } from '../runs';
import { joinBlocks, NO_CONTENT, type ForeignBlock, type ForeignContent } from './blocks';
import {
  childElements,
  classesOf,
  findAll,
  parseElements,
  textIn,
  type Element,
} from './element-tree';
import { BULLET, markersOf, typedMarker } from './list-markers';
import { isHidden, lookWithin, shiftOf, styleReader, type Look, type Style } from './look';
import { isDrawnFormula, isFormula, isFormulaSource, texOfFormula } from './page-formulas';
import { ParagraphCollector } from './paragraph-collector';
import { TableGrids } from './table-grid';

const UNSEEN =
  /^(?:script|style|title|template|noscript|svg|xml|iframe|object|audio|video|select|button|nav|rp|del|comment)$/;
/** The marks of footnotes and comments, which would read as powers, and a page's own controls. */
const UNSEEN_CLASS =
  /^(?:mw-editsection|MathJax_Preview|sdfootnoteanc|Mso(?:Foot|End)noteReference|MsoCommentReference)$/;
const BLOCK =
  /^(?:p|div|li|[uod]l|d[td]|h[1-6r]|pre|blockquote|section|article|header|footer|main|aside|figure|figcaption|caption|address|details|summary|center|td|th)$/;
/** The parts of a table, which a copy of some of its rows may bring without it. */
const ROWS = /^(?:tr|thead|tbody|tfoot)$/;

const isFootnoteMark = (sup: Element): boolean =>
  classesOf(sup).some((name) => /^(?:reference|footnote)/.test(name));

/** Where an element lies. */
interface Place {
  look: Look;
  into: ParagraphCollector;
  list?: { level: number; nextMarker: (item: Element) => string };
}

class PageReader {
  private readonly styleOf: (element: Element) => Style;
  private readonly grids: TableGrids;

  constructor(root: Element) {
    this.styleOf = styleReader(root);
    this.grids = new TableGrids(this.styleOf);
  }

  blocksOf(element: Element, look: Look): ForeignBlock[] {
    const into = new ParagraphCollector();
    this.read(element, { look, into });
    into.endParagraph();
    return into.blocks;
  }

  private read(element: Element, outer: Place): void {
    const { tag, attributes } = element;
    const { into } = outer;
    const { marks } = outer.look;
    const style = this.styleOf(element);
    if (isHidden(style) || classesOf(element).some((name) => UNSEEN_CLASS.test(name))) return;
    if (isFormula(element)) return into.addFormula(texOfFormula(element), marks);
    if (UNSEEN.test(tag) || (tag === 'sup' && isFootnoteMark(element))) return;
    if (tag === 'br') return into.addLineBreak(marks);
    if (tag === 'img') return attributes.src ? into.addPicture(attributes.src) : undefined;
    if (style['mso-tab-count']) return into.addGap('\t', marks);
    if (style['mso-spacerun']) return into.add(textRun(textIn(element).replace(/\s/g, ' '), marks));
    if (style['mso-list'] === 'ignore') {
      into.role = { ...into.role, marker: typedMarker(textIn(element)) };
      return;
    }

    const place = { ...outer, look: lookWithin(element, style, outer.look) };
    if (tag === 'table' || childElements(element).some((child) => ROWS.test(child.tag)))
      this.readTable(element, place);
    else if (BLOCK.test(tag)) this.readBlock(element, style, place);
    else if (tag === 'm:omathpara') this.readEquations(element, place);
    else if (tag === 'ruby') this.readRuby(element, place);
    else this.readInline(element, style, place);
  }

  private readChildren({ children }: Element, place: Place): void {
    children.forEach((child, index) => {
      if (typeof child === 'string') return place.into.addText(child, place.look);
      // MathJax 2 keeps a formula's source after its drawing.
      const next = children.slice(index + 1, index + 3).find((one) => typeof one !== 'string');
      if (!(next && isFormulaSource(next) && isDrawnFormula(child))) this.read(child, place);
    });
  }

  private readInline(element: Element, style: Style, place: Place): void {
    const shift = shiftOf(element, style);
    if (!shift) return this.readChildren(element, place);
    const { look, into } = place;
    const shifts = [...(look.marks.shifts ?? []), shift];
    if (shifts.length <= formattingLimits.shifts) {
      const marks = { ...look.marks, shifts };
      return this.readChildren(element, { ...place, look: { ...look, marks } });
    }
    into.add(textRun(shift === 'raised' ? '^(' : '_(', look.marks));
    this.readChildren(element, place);
    into.add(textRun(')', look.marks));
  }

  private readBlock(element: Element, style: Style, place: Place): void {
    const { tag } = element;
    const { into, list } = place;
    into.endParagraph();
    const [, wordLevel] = /level(\d)/.exec(style['mso-list'] ?? '') ?? [];
    if (/^h\d$/.test(tag)) into.role = { kind: 'heading', level: Number(tag[1]) };
    else if (tag === 'caption') into.role = { kind: 'heading' };
    else if (wordLevel) into.role = { kind: 'paragraph', level: Number(wordLevel) };
    else if (tag === 'dd' || tag === 'pre') into.role = { kind: 'paragraph', level: 1 };
    else if (tag === 'li') {
      const marker = list?.nextMarker(element) ?? BULLET;
      into.role = { kind: 'paragraph', marker, level: list?.level ?? 1 };
    }
    const inner = /^[ou]l$/.test(tag)
      ? { level: (list?.level ?? 0) + 1, nextMarker: markersOf(element) }
      : list;
    if (/^t[dh]$/.test(tag)) this.readInline(element, style, place);
    else this.readChildren(element, { ...place, list: inner });
    into.endParagraph();
    into.role = { kind: 'paragraph' };
  }

  /** Word sets those that stand alone one below another. */
  private readEquations(group: Element, { into, look }: Place): void {
    findAll(group, isFormula).forEach((equation, index) => {
      if (index > 0) into.addLineBreak(look.marks);
      into.addFormula(texOfFormula(equation), look.marks);
    });
  }

  private readRuby(ruby: Element, place: Place): void {
    const { into, look } = place;
    let start = into.place;
    for (const child of ruby.children) {
      if (typeof child === 'string') into.addText(child, look);
      else if (child.tag !== 'rt') this.read(child, place);
      else {
        if (!isHidden(this.styleOf(child))) into.addReading(textIn(child), start, look.marks);
        start = into.place;
      }
    }
  }

  private readTable(table: Element, place: Place): void {
    const { into } = place;
    into.endParagraph();
    const parts = childElements(table).flatMap((child) =>
      findAll(child, ({ tag }) => /^(?:tr|col|caption)$/.test(tag)),
    );
    const partsNamed = (name: string): Element[] => parts.filter(({ tag }) => tag === name);
    for (const caption of partsNamed('caption')) this.read(caption, place);
    const rows = partsNamed('tr').map((row) => {
      const style = this.styleOf(row);
      const look = lookWithin(row, style, place.look);
      const read = (cell: Element): { blocks: ForeignBlock[]; content: ForeignContent } => {
        const blocks = this.blocksOf(cell, look);
        return { blocks, content: joinBlocks(blocks) };
      };
      return { row, isSeen: !isHidden(style), read };
    });
    const grid = this.grids.layOut(rows, partsNamed('col'));

    // A table round a longer one is the page's layout, and not its list.
    const inside = [...new Set(grid.flat())].flatMap((cell) => cell?.blocks ?? []);
    if (inside.some((block) => block.kind === 'table' && block.rows.length >= grid.length)) {
      for (const block of inside) into.blocks.push(block);
    } else if (grid.length > 0) {
      const contents = grid.map((cells) => cells.map((cell) => cell?.content ?? NO_CONTENT));
      const first = rows.find(({ isSeen }) => isSeen)?.row ?? table;
      const hasHeader = childElements(first).every(({ tag }) => tag === 'th');
      into.blocks.push({ kind: 'table', rows: contents, hasHeader });
    }
  }
}

/**
 * The paragraphs, items and tables in another program's HTML. Broken markup is read as a browser
 * would show it. Throws a Refusal only for markup far larger or deeper than any real page's.
 */
export function readForeignHtml(html: string): ForeignBlock[] {
  const root = parseElements(html);
  return new PageReader(root).blocksOf(root, { marks: {} });
}
