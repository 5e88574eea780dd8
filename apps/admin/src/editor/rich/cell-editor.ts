import { htmlOf, runsOf, textRun, wordsOf, type Words } from '@deckwright/deck';
import { DOMSerializer, type Mark } from 'prosemirror-model';
import { EditorState, type Transaction } from 'prosemirror-state';
import { EditorView, type MarkView } from 'prosemirror-view';
import { isAloneOnLine } from '../../ui/words/look';
import { inserting, selecting, type Edit, type Span } from './edits';
import { toFragment, toRuns } from './nodes';
import { schema } from './schema';

/** Sent to a field before the app edits it, as `beforeinput` is before the browser does. */
export const BEFORE_EDIT = 'beforeedit';

export interface FormulaSlot {
  element: Element;
  tex: string;
  isAlone: boolean;
}

interface Listeners {
  /** The person has changed the words. Typing is undone a run at a time, and all else step by step. */
  onEdit(words: Words, isTyping: boolean): void;
  /** The words or the selection are not what they were, whoever changed them. */
  onUpdate(): void;
}

const stateOf = (words: Words): EditorState =>
  EditorState.create({ doc: schema.node('doc', null, toFragment(runsOf(words))) });

/** Browser extensions restyle elements, which is no edit. */
function markView(mark: Mark): MarkView {
  const spec = mark.type.spec.toDOM?.(mark, true) ?? ['span', 0];
  const ignoreMutation: MarkView['ignoreMutation'] = ({ type }) => type === 'attributes';
  return { ...DOMSerializer.renderSpec(document, spec), ignoreMutation };
}

const markViews = Object.fromEntries(Object.keys(schema.marks).map((name) => [name, markView]));

const leaveToThePage = (): boolean => true;

/** Makes a cell's own element a rich editor, and gives it back empty. Undo is the deck's. */
export class CellEditor {
  #view: EditorView;
  #words: Words;
  #isPointerDown = false;

  constructor(
    readonly element: HTMLElement,
    words: Words,
    private readonly listeners: Listeners,
  ) {
    this.#words = words;
    this.#view = new EditorView(
      { mount: element },
      {
        state: stateOf(words),
        markViews,
        dispatchTransaction: (transaction) => this.#apply(transaction, true),
        handleDOMEvents: {
          beforeinput: (_, event) => this.#onBeforeInput(event),
          mousedown: () => this.#onPointerDown(),
          focus: () => this.#onFocus(),
          copy: leaveToThePage,
          cut: leaveToThePage,
          paste: leaveToThePage,
          dragstart: leaveToThePage,
          drop: leaveToThePage,
        },
      },
    );
  }

  get words(): Words {
    return this.#words;
  }

  /** As of the last event that ProseMirror has had. */
  get state(): EditorState {
    return this.#view.state;
  }

  get length(): number {
    return this.state.doc.content.size;
  }

  get formulas(): FormulaSlot[] {
    const runs = toRuns(this.state.doc.content);
    const elements: Element[] = [];
    this.state.doc.forEach(({ type }, at) => {
      if (type === schema.nodes.formula) elements.push(this.#view.nodeDOM(at) as Element);
    });
    return runs.flatMap((run, index) => {
      const element = run.kind === 'formula' && elements.shift();
      return element ? { element, tex: run.tex, isAlone: isAloneOnLine(runs, index) } : [];
    });
  }

  /** The browser reports a moved caret late, sometimes after the next key. */
  readSelection(): Span {
    document.dispatchEvent(new Event('selectionchange'));
    return [this.state.selection.from, this.state.selection.to];
  }

  select(span: Span): void {
    this.#apply(selecting(span)(this.state), false);
    if (this.#view.hasFocus()) this.#view.focus();
  }

  /** Says whether the element is part of a formula. */
  selectFormulaAt(target: Element): boolean {
    const slot = this.formulas.find(({ element }) => element.contains(target));
    if (!slot) return false;
    const at = this.#view.posAtDOM(slot.element, 0, -1);
    this.select([at, at + 1]);
    return true;
  }

  /** Shows words that were changed elsewhere, by undo or by a colleague. */
  show(words: Words): void {
    if (htmlOf(words) === htmlOf(this.#words)) return;
    const { from, to } = this.state.selection;
    const kept = (at: number): number => (at === this.length ? Infinity : at);
    const state = stateOf(words);
    this.#words = words;
    this.#view.updateState(state.apply(selecting([from && kept(from), kept(to)])(state)));
    this.listeners.onUpdate();
  }

  edit(edit: Edit): void {
    this.#edit(edit, false);
  }

  type(text: string): void {
    this.#edit(inserting([textRun(text.replace(/\r\n?/g, '\n'))]), true);
  }

  destroy(): void {
    this.#view.destroy();
    // ProseMirror takes this away, but the next click must still find the cell editable.
    this.element.contentEditable = 'true';
  }

  #edit(edit: Edit, isTyping: boolean): void {
    this.element.dispatchEvent(new Event(BEFORE_EDIT));
    this.readSelection();
    this.#apply(edit(this.state), isTyping);
  }

  #apply(transaction: Transaction, isTyping: boolean): void {
    this.#view.updateState(this.state.apply(transaction));
    const words = transaction.docChanged ? wordsOf(toRuns(transaction.doc.content)) : this.#words;
    if (htmlOf(words) !== htmlOf(this.#words)) {
      this.#words = words;
      this.listeners.onEdit(words, isTyping);
    }
    this.listeners.onUpdate();
  }

  /** Takes over where the browser would add elements of its own, or use its own undo. */
  #onBeforeInput(event: InputEvent): boolean {
    const { inputType, data } = event;
    if (!event.cancelable || event.isComposing) return false;
    if (inputType === 'insertText' && data) {
      const [from, to] = this.readSelection();
      if (from === to && !data.includes('\n')) return false;
      this.type(data);
    } else if (inputType === 'insertParagraph' || inputType === 'insertLineBreak') this.type('\n');
    else if (!/^(?:format|history)/.test(inputType)) return false;
    event.preventDefault();
    return true;
  }

  #onPointerDown(): boolean {
    this.#isPointerDown = true;
    setTimeout(() => (this.#isPointerDown = false));
    return false;
  }

  /** ProseMirror's own handler restores the selection a moment later, and so undoes a quick Home. */
  #onFocus(): boolean {
    if (!this.#isPointerDown) this.#view.focus();
    return true;
  }
}
