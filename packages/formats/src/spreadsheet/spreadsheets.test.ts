import { describe, expect, test } from '@jest/globals';
import { readList } from '../read-list';
import { saved } from '../testing/lists';
import { ods, odsCell, odsRow, textCell, textRow, xlsx } from '../testing/workbooks';

describe('XLSX', () => {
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
      'Read me': textRow('See the next sheet'),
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
