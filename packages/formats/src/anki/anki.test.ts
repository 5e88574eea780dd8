import { describe, expect, test } from '@jest/globals';
import { readList } from '../read-list';
import { ankiParts, GENERATIONS } from '../testing/anki-packages';
import { pasted, saved, zip } from '../testing/lists';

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

  test('is guided by the names of its fields', async () => {
    const fieldNames = ['Notes', 'Meaning', 'Word'];
    const parts = await ankiParts(generation, [['revise', 'cat', 'chat']], { fieldNames });
    expect(await saved(zip(parts))).toEqual([['chat', 'cat']]);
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
    ['10<sup>-2</sup> H<sub>2</sub>O 1<sup>er</sup>', '10⁻² H₂O 1er'],
    ['<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>', '猫(ねこ)'],
  ])('shows %s as text', async (html, text) => {
    expect(await saved(`#separator:tab\n#html:true\nx\t${html}`)).toEqual([['x', text]]);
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

  test('from before there were settings is known by its markup', async () => {
    expect(await saved('chat[sound:a.mp3]\tcat<br>tom')).toEqual([['chat', 'cat\ntom']]);
  });
});
