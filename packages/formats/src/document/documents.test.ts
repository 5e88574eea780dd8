import { describe, expect, test } from '@jest/globals';
import { readList } from '../read-list';
import {
  docx,
  formattedSides,
  fromLibreOffice,
  rowsOf,
  tablesOf,
  wordRun,
} from '../testing/documents';

const WRITER_ROWS = [
  ['HEADING', 'Unit 1'],
  ['Question', 'Answer'],
  ['10<sup>3</sup>', 'a thousand'],
  ['water', 'H<sub>2</sub>O'],
  ['je parl<span class="red"><b>e</b></span>', 'I speak'],
  ['tu', 'you'],
  ['vous', 'you'],
  ['<ruby>山<rt>やま</rt></ruby>', 'mountain'],
  ['ITEM', 'le chat\tthe cat'],
  ['ITEM', 'le chien\tthe dog'],
];

describe('a Word document', () => {
  const paragraph = (content: string, styles?: string) => ({
    bytes: docx(`<w:p>${content}</w:p>`, styles),
  });
  const maths = (text: string) => `<m:r><w:rPr><w:i/></w:rPr><m:t>${text}</m:t></m:r>`;

  test('gives its headings, tables and lists in order', async () => {
    expect(await rowsOf({ bytes: fromLibreOffice('writer.docx') })).toEqual(WRITER_ROWS);
  });

  test.each([
    [
      'an equation',
      `<m:oMathPara><m:oMath><m:f><m:num>${maths('1')}</m:num><m:den><m:rad><m:radPr><m:degHide m:val="1"/></m:radPr><m:deg/><m:e>${maths('x')}</m:e></m:rad></m:den></m:f>${maths('&lt;2')}</m:oMath></m:oMathPara>`,
      '<tex>\\frac{1}{\\sqrt{x}}&lt;2</tex>',
    ],
    [
      'no deleted part of an equation',
      `<m:oMath>${maths('1')}<m:r><w:del><m:t>2</m:t></w:del></m:r></m:oMath>`,
      '<tex>1</tex>',
    ],
    [
      'text that a style raises',
      wordRun('10') + wordRun('3', '<w:rStyle w:val="Up"/>'),
      '10<sup>3</sup>',
    ],
    [
      'text raised by its position',
      wordRun('x') + wordRun('2', '<w:position w:val="8"/>'),
      'x<sup>2</sup>',
    ],
    ['the Symbol font', wordRun('2') + wordRun('p', '<w:rFonts w:ascii="Symbol"/>'), '2π'],
    ['a field’s text', `<w:fldSimple w:instr="REF a">${wordRun('Lima')}</w:fldSimple>`, 'Lima'],
    ['no footnote’s number', `${wordRun('10')}<w:r><w:footnoteReference w:id="1"/></w:r>`, '10'],
  ])('brings %s', async (_, content, html) => {
    const styles =
      '<w:style w:type="character" w:styleId="Up"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>';
    expect(await rowsOf(paragraph(content, styles))).toEqual([['LINE', html]]);
  });

  test.each([
    '<w:r><w:object><o:OLEObject ProgID="Equation.3"/></w:object></w:r>',
    '<w:r><w:instrText> EQ \\f(1,2)</w:instrText></w:r>',
    `<m:oMath><m:phant><m:e>${maths('x')}</m:e></m:phant></m:oMath>`,
  ])('marks an equation that cannot be read (%#)', async (equation) => {
    const [{ rows }] = await tablesOf(paragraph(wordRun('half: ') + equation));
    expect(rows[0].cells).toEqual([{ text: 'half: [?]', hasLostFormula: true }]);
  });

  test('keeps apart two equations that stand one below the other', async () => {
    const equations = ['x=1', '2y=3'].map((text) => `<m:oMath>${maths(text)}</m:oMath>`).join('');
    expect(await rowsOf(paragraph(`<m:oMathPara>${equations}</m:oMathPara>`))).toEqual([
      ['LINE', '<tex>x=1</tex>'],
      ['LINE', '<tex>2y=3</tex>'],
    ]);
  });

  test('brings the pictures in its cells', async () => {
    const cells = ['<w:r><w:pict><v:imagedata r:id="cat"/></w:pict></w:r>', wordRun('le chat')];
    const row = cells.map((cell) => `<w:tc><w:p>${cell}</w:p></w:tc>`).join('');
    const { decks, loadPicture } = await readList({
      bytes: docx(`<w:tbl><w:tr>${row}</w:tr></w:tbl>`),
    });
    const [{ front, back }] = decks[0].cards;
    expect([String(await loadPicture!(front.picture!)), back.text]).toEqual(['a cat', 'le chat']);
  });

  test('of too many parts is refused before it is parsed', async () => {
    await expect(readList({ bytes: docx('<w:p/>'.repeat(300_001)) })).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
    });
  });
});

describe('a paste with HTML', () => {
  const paste = (name: string) => ({ text: 'plain', html: String(fromLibreOffice(name)) });

  test('from Writer is read as its document is, but for the readings that Writer leaves out', async () => {
    expect(await rowsOf(paste('writer.html.txt'))).toEqual(WRITER_ROWS.with(7, ['山', 'mountain']));
  });

  test('from Calc is warned of only where it may have lost a raised or lowered digit', async () => {
    const { text, html } = paste('calc.html.txt');
    const codesOf = async (html: string) =>
      (await readList({ text, html })).warnings.map(({ code }) => code);
    expect(await codesOf(html)).toEqual(['FORMATTING_LEFT_OUT']);
    expect(await codesOf(html.replace('H2O', 'ice').replace('>103', ' sdval="103">103'))).toEqual(
      [],
    );
  });

  test('of Markdown gives the answers that fold away', async () => {
    const text = ['pear,груша', 'plum,слива', 'fig,инжир']
      .map((line) => `<details><summary>${line.replace(',', '</summary>\n')}\n</details>`)
      .join('\n\n');
    expect((await formattedSides({ text }))[2]).toEqual(['fig', 'инжир']);
  });

  test('from Calc fills its merged cells', async () => {
    expect((await formattedSides(paste('calc.html.txt'))).slice(-3)).toEqual([
      ['je parle', '<i>I speak</i>'],
      ['tu', 'you'],
      ['vous', 'you'],
    ]);
  });

  test.each([
    ['says no more', '<p>"a,b",c</p>', {}],
    [
      'is only a code editor’s colours',
      '<div style="font-family:Consolas,monospace;color:red">"a,b",c</div>',
      {},
    ],
    ['a separator is chosen', '<table><tr><td>x<td>y</table>', { columnSeparator: ',' }],
  ])('gives way to its text when it %s', async (_, html, choices) => {
    const text = '"a,b",c';
    expect(await rowsOf({ text, html }, choices)).toEqual(await rowsOf({ text }, choices));
  });

  test('brings the pictures that it holds, and names the others', async () => {
    const html = `<table><tr><td><img src="data:image/png;base64,${btoa('a cat')}"><td><img src="dog.png">dog</table>`;
    const [{ rows }] = await tablesOf({ text: '', html });
    expect(rows[0].cells).toMatchObject([{ picture: '1' }, { missingPicture: 'dog.png' }]);
    expect(String(await (await readList({ text: '', html })).loadPicture!('1'))).toBe('a cat');
  });
});

test('a saved web page is read, and a list about HTML is not taken for one', async () => {
  expect(await rowsOf({ bytes: fromLibreOffice('writer.html.txt') })).toHaveLength(10);
  expect(await rowsOf({ text: '<table>\tstarts a table\n<tr>\tstarts a row' })).toEqual([
    ['&lt;table&gt;', 'starts a table'],
    ['&lt;tr&gt;', 'starts a row'],
  ]);
});

describe('Markdown', () => {
  test('gives its table, with every cell and without the prose below it', async () => {
    const text = '## Verbs\nFrench | English\n--|--\nparl**e** | a \\| b<br>c | more\nThat is all.';
    expect(await rowsOf({ text })).toEqual([
      ['HEADING', 'Verbs'],
      ['HEADER', 'French', 'English'],
      ['parl<b>e</b>', 'a | b<br>c', 'more'],
      ['LINE', 'That is all.'],
    ]);
  });

  test.each(['2*3*4', '2**3**2', '\\(a_{1} * b_{2}\\)', '$a *b* c$', '\\[x\\]', '<answer>'])(
    'leaves %s as it is',
    async (text) => {
      const [{ rows }] = await tablesOf({ text: `| a | b |\n|---|---|\n| ${text} | x |` });
      expect(rows[1].cells[0]).toBe(text);
    },
  );

  test.each([
    ['rows', 'a|b\n'.repeat(200_000)],
    ['cells that its short rows stand for', `${'|'.repeat(1000)}\n${'a|b\n'.repeat(200)}`],
  ])('is refused before it is parsed for too many %s', async (_, rows) => {
    await expect(readList({ text: `a|b\n-|-\nc${rows}` })).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
    });
  });

  test('gives the items of a list with bold words', async () => {
    expect(await rowsOf({ text: '- **chat**: cat\n- **chien**: dog' })).toEqual([
      ['ITEM', '<b>chat</b>: cat'],
      ['ITEM', '<b>chien</b>: dog'],
    ]);
  });
});
