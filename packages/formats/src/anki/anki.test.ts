import { describe, expect, test } from '@jest/globals';
import { readList } from '../read-list';
import { ankiParts, GENERATIONS, type TestNote, type TestNoteType } from '../testing/anki-packages';
import { formattedSides, tablesOf } from '../testing/documents';
import { card, cardsIn, pasted, saved, zip } from '../testing/lists';

describe.each(GENERATIONS)('a package with collection.%s', (generation) => {
  test('gives its notes and their pictures, never the decoy', async () => {
    const notes = [
      ['le <b>chat</b>[sound:chat.mp3]', '<img src="black%20cat.jpg">', ''],
      ['été', 'summer', '<img src="été.png">'],
      ['{{c1::image-occlusion:rect:left=.1}}', '<img src="été.png">', ''],
      ['perdu', 'lost<img src="missing.png">', ''],
    ];
    const media = { 'chat.mp3': 'miaow', 'black cat.jpg': 'a cat', 'été.png': 'the sun' };
    const bytes = zip(await ankiParts(generation, notes, { media }));
    const { decks, skipped, loadPicture } = await readList({ bytes });

    expect(decks[0].cards).toMatchObject([
      { front: { text: 'le chat' }, back: { text: '', picture: 'black cat.jpg' } },
      { back: { text: 'summer', picture: 'été.png' } },
      { back: { text: 'lost', picture: null } },
    ]);
    expect(skipped).toMatchObject([{ firstRow: 3, reason: 'IMAGE_OCCLUSION' }]);
    expect(String(await loadPicture!('été.png'))).toBe('the sun');
  });

  const packaged = async (notes: TestNote[], ...types: TestNoteType[]) => ({
    bytes: zip(await ankiParts(generation, notes, { types, media: { 'map.png': 'x' } })),
  });

  test('takes each note’s sides from its own type and its first card', async () => {
    const fieldNames = ['Lesson', 'Word', 'Sound', 'Meaning'];
    const source = await packaged(
      [
        ['1', '山[やま]', '[sound:a.mp3]', 'mountain'],
        { fields: ['1', '川[かわ]', '', 'river'], card: 1 },
        { fields: ['2', '空[そら]', '[sound:b.mp3]', 'sky'], type: 1 },
      ],
      {
        fieldNames,
        templates: [
          ['{{kanji:Word}}{{type:Meaning}}<script>"{{Lesson}}"</script>', '{{FrontSide}}{{Sound}}'],
          ['{{Meaning}}', '{{Meaning}}<hr>{{kana:Word}}{{^Word}}{{Lesson}}{{/Word}}'],
        ],
      },
      {
        fieldNames,
        templates: [['{{Sound}}', '{{furigana:Word}}<a href="{{Lesson}}">{{Meaning}}</a>']],
      },
    );
    expect(await formattedSides(source)).toEqual([
      ['山', 'mountain'],
      ['river', 'かわ'],
      ['<ruby>空<rt>そら</rt></ruby>', 'sky'],
    ]);
  });

  test('puts all that a side shows on it, and its hint in the hint', async () => {
    const source = await packaged([['Peru', 'coast', 'Lima', 'since 1535', 'map.png']], {
      fieldNames: ['Land', 'Clue', 'City', 'Note', 'Map'],
      templates: [['{{Land}}{{hint:Clue}}', '{{City}}<br>{{Note}}<img src="{{Map}}">']],
    });
    expect((await readList(source)).decks[0].cards).toMatchObject([
      {
        front: { text: 'Peru', hint: 'coast' },
        back: { text: 'Lima\nsince 1535', picture: 'map.png' },
      },
    ]);
  });

  test('puts the words first, what is beside the question in its hint, and no filing', async () => {
    const notes = ['pear', 'plum', 'fig', 'nut', 'lime'].map((word) => [
      `/${word}/`,
      word,
      'noun',
      `${word}!`,
      'Unit 1',
      'B1',
    ]);
    notes.push(['/ripe/', 'ripe', 'adj.', 'reif', 'Unit 2', 'B1']);
    const source = await packaged(notes, {
      fieldNames: ['Sounds', 'Asked', 'Sort', 'Told', 'Unit', 'Stage'],
      templates: [['{{Sounds}} {{Asked}}', '{{Sort}} {{Told}} {{Unit}} {{Stage}}']],
    });
    expect(cardsIn(await readList(source))[5]).toEqual(card('ripe', 'reif\nadj.', '/ripe/'));
  });

  test('keeps an answer that is always the same before its note', async () => {
    const notes = [...'abcde'].map((letter) => [`Is ${letter} a letter?`, 'yes', `See ${letter}.`]);
    const source = await packaged(notes, {
      fieldNames: ['Front', 'Back', 'Why'],
      templates: [['{{Front}}', '{{Back}} {{Why}}']],
    });
    expect(cardsIn(await readList(source))[0].back.text).toBe('yes\nSee a.');
  });

  test('leaves out an answer that is folded away below its question', async () => {
    const front = '<ul><li><details><summary>Red planet?</summary><p>Mars</p></details></li></ul>';
    const bytes = zip(await ankiParts(generation, [[front, 'Mars']]));
    expect(await saved(bytes)).toEqual([['Red planet?', 'Mars']]);
  });

  test('gives a cloze the picture in its extra field', async () => {
    const source = await packaged([['\\(x^{ {{c1::2}} }\\)', 'See<img src="map.png">']], {
      fieldNames: ['Text', 'Extra'],
      templates: [['{{cloze:Text}}', '{{cloze:Text}}<br>{{Extra}}']],
    });
    expect((await readList(source)).decks[0].cards).toMatchObject([
      {
        front: { html: '<tex>x^{ [...] }</tex>', picture: null },
        back: { html: '<tex>x^{ 2 }</tex>', picture: 'map.png' },
      },
    ]);
  });

  test('names its deck, and its subdecks as sections', async () => {
    const notes = ['French::Unit 1', 'French::Unit 2'].map((deck) => ({
      fields: ['a', 'b'],
      deck,
    }));
    expect(await tablesOf({ bytes: zip(await ankiParts(generation, notes)) })).toMatchObject([
      { title: 'French', rows: [{ section: 'Unit 1' }, { section: 'Unit 2' }] },
    ]);
  });

  test('with no notes is refused', async () => {
    await expect(saved(zip(await ankiParts(generation, [])))).rejects.toThrow('No cards');
  });
});

describe('a text export', () => {
  test.each([
    ['one<br>two<div>three</div><div><br></div><div>four</div>', 'one\ntwo\nthree\n\nfour'],
    ['R&amp;B&nbsp;&lt;3 &eacute;', 'R&B <3 é'],
    ['3 < 5', '3 < 5'],
    ['<style>b { color: red }</style><!-- old -->red', 'red'],
    ['<ol><li>egg</li><li>larva</li></ol>', '1. egg\n2. larva'],
  ])('shows %s as text', async (html, text) => {
    expect(await saved(`#separator:tab\n#html:true\nx\t${html}`)).toEqual([['x', text]]);
  });

  test.each([
    ['2<sup>x</sup> <font color=red>a</font>', '2<sup>x</sup> <span class="red">a</span>'],
    ['\\(a&lt;b\\) \\[c<br>\\\\[2pt]d\\]', '<tex>a&lt;b</tex> <tex>c \\\\[2pt]d</tex>'],
    ['\\(a<b\\), \\(c>d\\)', '<tex>a&lt;b</tex>, <tex>c&gt;d</tex>'],
    ['[$]a[/$] [$$]b[/$$] [latex]so $c$[/latex]', '<tex>a</tex> <tex>b</tex> so <tex>c</tex>'],
    [
      '[latex]\\textbf{If} $a\\\\b$:\\begin{enumerate}\\item 5\\%\\end{enumerate}[/latex] [latex]x^2[/latex]',
      '<b>If</b> <tex>a\\\\b</tex>:<br>1. 5%<br><tex>x^2</tex>',
    ],
    ['お 茶[ちゃ] $5 a[b]', 'お<ruby>茶<rt>ちゃ</rt></ruby> $5 a[b]'],
  ])('keeps the formatting of %s', async (field, html) => {
    expect(
      await formattedSides({ text: `#separator:tab\n#a comment\n#html:true\nx\t${field}` }),
    ).toEqual([['x', html]]);
  });

  test.each([
    ['{{c1::Paris}} is in {{c2::France}}', '[...] is in France', 'Paris is in France'],
    ['Il {{c2::va::aller}} et {{c2::vient}}', 'Il [aller] et [...]', 'Il va et vient'],
    ['{{c2::a {{c1::b::hint}} c}}', 'a [hint] c', 'a b c'],
    ['{{c1::never closed', '{{c1::never closed', 'extra'],
  ])('turns the cloze %s into a gap and its answer', async (cloze, front, back) => {
    expect(await saved(`#separator:tab\n${cloze}\textra`)).toEqual([[front, back]]);
  });

  test('keeps its bookkeeping off the cards', async () => {
    const settings = '#separator:Semicolon\n#html:false\n#guid column:1\n#deck column:2\n';
    expect(await pasted(`${settings}"a#1";French;question;<answer>`)).toEqual([
      ['question', '<answer>'],
    ]);
  });

  test('is read with the commas that a spreadsheet adds to its settings', async () => {
    expect(await saved('#separator:Comma,\n#html:true,\nchat,<b>cat</b>')).toEqual([
      ['chat', 'cat'],
    ]);
  });

  test.each([
    ['a CSV file', 'Text,Extra\n{{c1::Lima}} is in Peru,coast\n"{{c1::Oslo}}, in Norway",fjord'],
    ['lines', '{{c1::Lima}} is in Peru\n{{c1::Oslo}}, in Norway'],
  ])('with no settings is known by its clozes, in %s', async (_, text) => {
    expect(await pasted(text)).toEqual([
      ['[...] is in Peru', 'Lima is in Peru'],
      ['[...], in Norway', 'Oslo, in Norway'],
    ]);
  });

  test('from before there were settings is known by its markup', async () => {
    expect(await saved('chat[sound:a.mp3]\tcat<br>tom')).toEqual([['chat', 'cat\ntom']]);
  });
});
