import { MM_PER_PT, type Box } from '@deckwright/layout';
import { PDFiumLibrary, type PDFiumPage } from '@hyzyla/pdfium';

const library = await PDFiumLibrary.init();

/** A page as a reader shows it. Lengths are in millimetres from the top left corner. */
interface PrintedPage {
  /** In points. */
  size: [number, number];
  text: string;
  textIn(region: Box): string;
  pixels(perMm?: number): Promise<Raster>;
}

export class Raster {
  constructor(
    /** RGBA. */
    readonly data: Uint8Array,
    readonly width: number,
    readonly height: number,
    readonly perMm: number,
  ) {}

  at(x: number, y: number): number[] {
    const start = 4 * (Math.floor(y * this.perMm) * this.width + Math.floor(x * this.perMm));
    return [...this.data.subarray(start, start + 3)];
  }

  /** The bounds of the pixels of some colour, within a region or the whole page. */
  find(wanted: (r: number, g: number, b: number) => boolean, region?: Box): Box | undefined {
    const { data, width, height, perMm } = this;
    const { x, y, ...size } = region ?? {
      x: 0,
      y: 0,
      width: width / perMm,
      height: height / perMm,
    };
    const edge = (length: number) => Math.max(0, Math.round(length * perMm));
    const [lastColumn, lastRow] = [edge(x + size.width), edge(y + size.height)];
    let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
    for (let row = edge(y); row < lastRow && row < height; row++) {
      for (let column = edge(x); column < lastColumn && column < width; column++) {
        const at = 4 * (row * width + column);
        if (!wanted(data[at]!, data[at + 1]!, data[at + 2]!)) continue;
        if (column < left) left = column;
        if (column >= right) right = column + 1;
        if (row < top) top = row;
        bottom = row + 1;
      }
    }
    if (right < 0) return undefined;
    const [w, h] = [(right - left) / perMm, (bottom - top) / perMm];
    return { x: left / perMm, y: top / perMm, width: w, height: h };
  }
}

/** Card text is black; cut lines and the label are grey. */
export const black = (r: number, g: number, b: number) => r < 70 && g < 70 && b < 70;
export const marked = (r: number, g: number, b: number) => r + g + b < 740;

/** PDFium can say what text lies in a rectangle, but its wrapper has no method for that. */
function textIn(page: PDFiumPage, { x, y, width, height }: Box): string {
  const pdfium = page['module'];
  const top = page.getOriginalSize().originalHeight * MM_PER_PT - y;
  const edges = [x, top, x + width, top - height].map((length) => length / MM_PER_PT);
  const text = pdfium._FPDFText_LoadPage(page['pageIdx']);
  const most = 2 * pdfium._FPDFText_CountChars(text) + 1;
  const start = pdfium.wasmExports.malloc(2 * most);
  const length = pdfium._FPDFText_GetBoundedText(text, ...edges, start, most);
  const found = Buffer.from(pdfium.HEAPU8.buffer, start, 2 * length).toString('utf16le');
  pdfium.wasmExports.free(start);
  pdfium._FPDFText_ClosePage(text);
  return found.replace(/[\s\0]+/g, ' ').trim();
}

/** Reads a PDF back with PDFium, the engine of Chrome's viewer. */
export async function readPdf(bytes: Uint8Array): Promise<PrintedPage[]> {
  const document = await library.loadDocument(bytes);
  return Array.from({ length: document.getPageCount() }, (_, index) => {
    const page = document.getPage(index);
    const { originalWidth, originalHeight } = page.getOriginalSize();
    return {
      size: [originalWidth, originalHeight],
      text: page.getText(),
      textIn: (region) => textIn(document.getPage(index), region),
      async pixels(perMm = 4) {
        const width = Math.round(originalWidth * MM_PER_PT * perMm);
        const height = Math.round(originalHeight * MM_PER_PT * perMm);
        const { data } = await document.getPage(index).render({ width, height, render: 'bitmap' });
        return new Raster(data, width, height, perMm);
      },
    };
  });
}
