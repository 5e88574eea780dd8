import { describe, expect, test } from '@jest/globals';
import { readList } from '../read-list';
import { fromLibreOffice, rowsOf, tablesOf } from '../testing/documents';
import { saved, zip } from '../testing/lists';
import { ods, odsCell, odsRow, textCell, textRow, xlsx, xlsxParts } from '../testing/workbooks';

test.each(['calc.xlsx', 'calc.ods'])(
  '%s comes as it is seen: formatted, merged, and without what is hidden',
  async (name) => {
    expect(await rowsOf({ bytes: fromLibreOffice(name) })).toEqual([
      ['Question', '', 'Answer'],
      ['10<sup>3</sup>', '', 'a thousand'],
      ['water', '', 'H<sub>2</sub>O'],
      ['je parl<span class="red"><b>e</b></span>', '', '<i>I speak</i>'],
      ['tu', '', 'you'],
      ['vous', '', 'you'],
    ]);
    expect(await tablesOf({ bytes: fromLibreOffice(name) })).toMatchObject([{ hiddenRows: [4] }]);
  },
);

test.each([
  ['XLSX', xlsx({ A: textRow('a'), Empty: '', '.Hidden': textRow('x'), B: textRow('b') })],
  ['ODS', ods({ A: odsRow(odsCell('a')), Empty: '', B: odsRow(odsCell('b')) })],
])('%s gives each sheet that holds anything, on request', async (_, bytes) => {
  expect(await tablesOf({ bytes }, { deckEach: 'SHEET' })).toMatchObject([
    { title: 'A', rows: [{ cells: ['a'] }] },
    { title: 'B', rows: [{ cells: ['b'] }] },
  ]);
});

test.each([
  [
    'XLSX',
    xlsx({
      A: '<row><c><f>A2</f><v/></c><c t="e"><v>#N/A</v></c><c t="str"><f>""</f><v/></c></row>',
    }),
  ],
  [
    'ODS',
    ods({
      A: odsRow(
        '<table:table-cell table:formula="of:=A2"/>' +
          odsCell('#N/A', 'calcext:value-type="error"'),
      ),
    }),
  ],
])('%s marks a formula with no value, or with an error', async (_, bytes) => {
  const [{ rows }] = await tablesOf({ bytes });
  expect(rows[0].cells).toEqual(Array(2).fill({ text: '', lacksValue: true }));
});

describe('XLSX', () => {
  test('gives a run the cell’s font unless it has its own, with the theme’s colours', async () => {
    const styles =
      '<fonts><font/><font><b/><color theme="4"/></font></fonts><cellXfs><xf/><xf fontId="1"/></cellXfs>';
    const theme = '<a:accent1><a:srgbClr val="4472C4"/></a:accent1>';
    const runs =
      '<r><t>2</t></r><r><rPr><b val="0"/><rFont val="Symbol"/><color indexed="10"/></rPr><t>p</t></r>';
    const bytes = xlsx(
      { A: `<row><c s="1" t="inlineStr"><is>${runs}</is></c></row>` },
      { styles, theme },
    );
    expect(await rowsOf({ bytes })).toEqual([
      ['<span class="blue"><b>2</b></span><span class="red">π</span>'],
    ]);
  });

  test('shows readings in a cell that asks for them', async () => {
    const strings = '<si><t>お茶碗</t><rPh sb="1" eb="3"><t>ちゃわん</t></rPh></si>';
    const bytes = xlsx({ A: '<row><c t="s" ph="1"><v>0</v></c></row>' }, { strings });
    expect(await rowsOf({ bytes })).toEqual([['お<ruby>茶碗<rt>ちゃわん</rt></ruby>']]);
  });

  test('fills a merged cell from a hidden row, and makes no rows of a huge one', async () => {
    const rows = `<row hidden="1">${textCell('you')}</row>${textRow('', 'vous')}${textRow('Title', 'Title')}`;
    const after = '<mergeCell ref="A1:A2"/><mergeCell ref="A3:XFD1048576"/>';
    expect(await rowsOf({ bytes: xlsx({ A: rows }, { after }) })).toEqual([
      ['you', 'vous'],
      ['Title'],
    ]);
  });

  test('is refused where one long text is repeated in very many cells', async () => {
    const strings = `<si><t>${'a'.repeat(1e6)}</t></si>`;
    const bytes = xlsx({ A: `<row>${'<c t="s"><v>0</v></c>'.repeat(200)}</row>` }, { strings });
    await expect(saved(bytes)).rejects.toThrow('more text than can be read');
  });

  function withNumber(value: string, format: number | string, properties = '') {
    const custom = `<numFmts><numFmt numFmtId="164" formatCode="${format}"/></numFmts>`;
    const id = typeof format === 'number' ? format : 164;
    const styles = `${custom}<cellStyleXfs><xf numFmtId="2"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="${id}"/></cellXfs>`;
    const row = `<row>${textCell('x')}<c s="1"><f>A1</f><v>${value}</v></c></row>`;
    return xlsx({ Sheet: row }, { styles, properties });
  }

  test.each([
    ['0.25', 9, undefined, '25%'],
    ['0.30000000000000004', 0, undefined, '0.3'],
    ['9780140449136', 0, undefined, '9780140449136'],
    ['7', '000', undefined, '007'],
    ['0.5', 12, undefined, '1/2'],
    ['1.5', 0, 'de-DE', '1,5'],
    ['45292', 'd mmmm yyyy', 'fr', '1 janvier 2024'],
    ['45323', 14, undefined, '2024-02-01'],
    ['45323', 14, 'en-GB', '01/02/2024'],
    ['45323', 14, 'en-US', '2/1/2024'],
    ['0.5625', 20, undefined, '13:30'],
  ])('shows %s in format %s, locale %s, as %s', async (value, format, locale, shown) => {
    expect(await saved(withNumber(value, format), { locale })).toEqual([['x', shown]]);
  });

  test('counts days from 1904 where the workbook does', async () => {
    expect(await saved(withNumber('43861', 14, 'date1904="1"'))).toEqual([['x', '2024-02-01']]);
  });

  test('joins styled runs, drops Japanese readings and keeps row numbers', async () => {
    const strings =
      '<si><r><t>学</t></r><r><t>校</t></r><rPh><t>ガッコウ</t></rPh></si><si><t>a_x000D_\nb &amp; c</t></si>';
    const rows =
      '<row r="4"><c r="B4" t="s"><v>0</v></c><c r="D4" t="s"><v>1</v></c></row><row r="1048576"><c r="XFD1048576" s="0"/></row>';
    const { decks, skipped } = await readList({ bytes: xlsx({ Sheet: rows }, { strings }) });
    expect(decks[0].cards).toMatchObject([
      { row: 4, front: { text: '学校' }, back: { text: 'a\nb & c' } },
    ]);
    expect(skipped).toEqual([]);
  });

  test('opens the first sheet with a list, or the one chosen', async () => {
    const bytes = xlsx({
      '.old': textRow('alt', 'old'),
      'Read me': textRow('Choose a sheet below, and learn ten of its words a day.').repeat(8),
      French: textRow('chat', 'cat'),
      German: textRow('Hund', 'dog'),
    });
    expect((await readList({ bytes })).dialect).toMatchObject({
      sheet: 'French',
      sheets: ['Read me', 'French', 'German'],
    });
    expect(await saved(bytes, { sheet: 'German' })).toEqual([['Hund', 'dog']]);
    await expect(saved(bytes, { sheet: 'Latin' })).rejects.toThrow('Read me, French, German');
  });
});

describe('ODS', () => {
  test('gives cells as they are shown, without their comments', async () => {
    const comment = '<office:annotation><text:p>check</text:p></office:annotation>';
    const lines =
      '<text:p>a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c</text:p>';
    const first = `<table:table-cell>${comment}${lines}</table:table-cell>`;
    const bytes = ods({
      Other: odsRow(odsCell('x') + odsCell('y')),
      Wanted: odsRow(first + odsCell('25 %', 'office:value="0.25"')),
    });
    expect(await saved(bytes, { sheet: 'Wanted' })).toEqual([['a  b\nc', '25 %']]);
  });

  test('repeats filled cells and rows, and steps over empty ones', async () => {
    const empty = '<table:table-cell table:number-columns-repeated="16384"/>';
    const twice = odsCell('taxi', 'table:number-columns-repeated="2"');
    const bytes = ods({ Sheet: odsRow(empty, 3) + odsRow(twice + empty, 2) + odsRow(empty, 1e6) });
    const taxi = { front: { text: 'taxi' }, back: { text: 'taxi' } };
    expect((await readList({ bytes })).decks[0].cards).toMatchObject([
      { row: 4, ...taxi },
      { row: 5, ...taxi },
    ]);
  });
});

const withDrawing = (content: string) =>
  zip({
    ...xlsxParts({ A: textRow('un', 'one') }),
    'xl/_rels/sheet0.xml.rels':
      '<Relationships><Relationship Type="urn:relationships/drawing" Target="drawing.xml"/></Relationships>',
    'xl/drawing.xml': `<xdr:wsDr>${content}</xdr:wsDr>`,
  });
const WARNED = ['PICTURES_LEFT_OUT'];

test.each([
  [
    'a picture above an XLSX',
    withDrawing('<xdr:twoCellAnchor><xdr:pic/></xdr:twoCellAnchor>'),
    WARNED,
  ],
  [
    'a picture in its cell',
    xlsx({ A: `<row>${textCell('un')}<c t="e" vm="1"><v>#VALUE!</v></c></row>` }),
    WARNED,
  ],
  [
    'an equation above an ODS',
    ods({
      A: `<table:shapes><draw:frame><draw:object/></draw:frame></table:shapes>${odsRow(odsCell('un'))}`,
    }),
    WARNED,
  ],
  ['no empty drawing', withDrawing(''), []],
])('warns of %s', async (_, bytes, codes) => {
  expect((await readList({ bytes })).warnings.map(({ code }) => code)).toEqual(codes);
});
