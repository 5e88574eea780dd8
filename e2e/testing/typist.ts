import { expect } from '@jest/globals';
import type { Page } from 'playwright-core';
import { cell, paste, press } from './editor';

type Side = 'front' | 'back';

interface Row extends Record<Side, string> {
  id: string;
}

/** Where each word was meant to go, until someone who had seen it replaced it or deleted its card. */
export type Intentions = Map<string, { id: string; side: Side; isStyled?: boolean }>;

/** Runs in the page. It notes the rows at the very moment of Esc, before a colleague can change them. */
function noteRowsAtEscape() {
  const read = (row: HTMLElement) => {
    const [front, back] = [...row.querySelectorAll<HTMLElement>('[data-text]')].map(
      ({ dataset }) => dataset.text,
    );
    return { id: row.dataset.card, front, back };
  };
  const note = ({ key }: KeyboardEvent) => {
    if (key !== 'Escape') return;
    const rows = [...document.querySelectorAll<HTMLElement>('[data-card]')].slice(0, -1);
    const at = document.activeElement?.closest<HTMLElement>('[data-card]')?.dataset.card;
    Object.assign(window, { seen: { rows: rows.map(read), at } });
  };
  addEventListener('keydown', note, true);
}

/**
 * Someone who types without looking at the screen, except when they press Esc. They know nothing
 * of the editor's code, and predict each key from the rows that they last saw.
 */
export class Typist {
  #rows: Row[] = [];
  #row = 0;
  #side: Side = 'front';
  /** The side from which Tab set out along this row. */
  #tabbedFrom: { id: string; side: Side } | null = null;

  constructor(
    readonly page: Page,
    private readonly intentions: Intentions,
    private readonly newWord: () => string,
  ) {}

  async sitDown() {
    await this.page.evaluate(noteRowsAtEscape);
    await cell(this.page, 'Front of new card').focus();
    await this.look();
  }

  async look() {
    await press(this.page, 'Escape', 'Enter');
    const { rows, at } = await this.page.evaluate(() => window['seen']);
    this.#rows = rows;
    const row = this.#rows.findIndex(({ id }) => id === at);
    [this.#row, this.#side] = [row < 0 ? rows.length : row, 'front'];
    await this.type();
  }

  async move(key: 'Tab' | 'Enter' | 'ArrowUp' | 'ArrowDown') {
    const { id } = this.#rows[this.#row]!;
    const isInRun = this.#tabbedFrom?.id === id;
    if (key === 'Tab') {
      if (!isInRun) this.#tabbedFrom = { id, side: this.#side };
      if (this.#side === 'back') this.#row++;
      this.#side = this.#side === 'back' ? 'front' : 'back';
    } else {
      this.#row = Math.max(0, this.#row + (key === 'ArrowUp' ? -1 : 1));
    }
    if (key === 'Enter') {
      if (isInRun) this.#side = this.#tabbedFrom!.side;
      this.#tabbedFrom = null;
    }
    await press(this.page, key);
  }

  async type() {
    const word = this.newWord();
    await this.page.keyboard.type(word);
    await this.#expectAt(this.#row, word);
  }

  /** Underlines the last letter. */
  async typeAndStyle() {
    const word = this.newWord();
    await this.page.keyboard.type(word.slice(0, -1));
    // Typing over a word takes the style of its start, which is therefore never underlined.
    await press(this.page, 'ControlOrMeta+u');
    await this.page.keyboard.type(word.slice(-1));
    await this.#expectAt(this.#row, word);
    this.intentions.get(word)!.isStyled = true;
  }

  async pasteColumn() {
    const words = [this.newWord(), this.newWord(), this.newWord()];
    await paste(this.page, `${words.join('\r\n')}\r\n`);
    for (const [offset, word] of words.entries()) await this.#expectAt(this.#row + offset, word);
  }

  async deleteCard() {
    await press(this.page, 'Escape', 'Delete');
    const { rows, at } = await this.page.evaluate(() => window['seen']);
    const deleted = rows.find(({ id }) => id === at);
    this.intentions.delete(deleted.front);
    this.intentions.delete(deleted.back);
    await this.look();
  }

  /** The word must stand, alone, on the card that the typist expected: a new one if past the end. */
  async #expectAt(index: number, word: string) {
    const side = this.#side;
    const field = this.page.locator(`[data-text="${word}"][data-field="${side}-text"]`);
    const id = await field.evaluate(
      (text) => text.closest<HTMLElement>('[data-card]')!.dataset.card!,
    );
    if (!this.#rows[index]) {
      expect([...this.intentions.values()].map((place) => place.id)).not.toContain(id);
      this.#rows.push({ id, front: '', back: '' });
    }
    const row = this.#rows[index]!;
    expect({ word, id }).toEqual({ word, id: row.id });
    this.intentions.delete(row[side]);
    this.intentions.set(word, { id, side });
    row[side] = word;
  }
}
