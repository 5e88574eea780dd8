/** @jsxRuntime automatic */
import type { Duplex, Frame, PrintDocument } from '@deckwright/layout';
import layOut from '@react-pdf/layout';
import paintDocument from '@react-pdf/render';
import { pdf as mount } from '@react-pdf/renderer';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { PictureSource } from '../pictures/picture-source';
import { DeckDocument } from './deck-document';
import { setViewerPreferences, type Pdf } from './pdfkit-access';
import { PdfPainter } from './pdf-painter';

/** Throwing from it abandons the work. */
export type ProgressListener = (done: number, total: number) => void;

const DUPLEX_HINTS: Record<Duplex, string> = {
  LONG_EDGE: 'DuplexFlipLongEdge',
  SHORT_EDGE: 'DuplexFlipShortEdge',
  MANUAL: 'Simplex',
  FOLD: 'Simplex',
};

/** The same document gives the same bytes. Progress is counted in pages. */
export async function renderPdf(
  document: PrintDocument,
  pictures: PictureSource,
  onProgress?: ProgressListener,
): Promise<Uint8Array> {
  const pdf = openPdf(document);
  const painter = new PdfPainter(pdf);
  const paint = (page: Frame, number: number) => {
    painter.paint(page);
    onProgress?.(number, document.pageCount);
  };
  // react-pdf's own last steps are taken here, since it would open a PDF that cannot be reached.
  const tree = mount(<DeckDocument document={document} paint={paint} />).container.document;
  paintDocument(pdf as Parameters<typeof paintDocument>[0], await layOut(tree));
  await painter.finish(pictures, () => onProgress?.(document.pageCount, document.pageCount));
  return buffer(pdf);
}

function openPdf({ title, duplex }: PrintDocument): Pdf {
  const pdf = new PDFDocument({
    autoFirstPage: false,
    pdfVersion: '1.7',
    info: { Title: title, Creator: 'Deckwright', Producer: 'react-pdf', CreationDate: new Date(0) },
  });
  setViewerPreferences(pdf, {
    DisplayDocTitle: true,
    PrintScaling: 'None',
    PickTrayByPDFSize: true,
    Duplex: duplex ? DUPLEX_HINTS[duplex] : 'Simplex',
  });
  return pdf;
}
