import { Document, Font, Page, renderToBuffer, Text, View } from '@react-pdf/renderer';
import { createElement as element } from 'react';
import { readAsset } from '../packages/render/src/assets';
import { pagesOf, type Pair } from './word-pairs';

Font.register({
  family: 'Card',
  src: `data:font/ttf;base64,${readAsset('fonts/NotoSans-Regular.ttf').toString('base64')}`,
});
Font.registerHyphenationCallback((word) => [word]);

const SHEET = { flexDirection: 'row', flexWrap: 'wrap', gap: '5mm', padding: '51mm 32mm' } as const;
const CARD = {
  width: '70mm',
  height: '95mm',
  padding: '3mm',
  border: '0.4 solid #888',
  justifyContent: 'center',
} as const;
const TEXT = { fontFamily: 'Card', fontSize: 24, textAlign: 'center' } as const;

/** react-pdf as it is usually used, at its quickest: `<View>` and `<Text>` on explicit pages. */
export function printWithViewAndText(pairs: Pair[]): Promise<Uint8Array> {
  const card = (text: string) =>
    element(View, { style: CARD }, element(Text, { style: TEXT }, text));
  const pages = pagesOf(pairs).map((texts, key) =>
    element(Page, { key, size: 'A4', wrap: false, style: SHEET }, ...texts.map(card)),
  );
  return renderToBuffer(element(Document, null, pages));
}
