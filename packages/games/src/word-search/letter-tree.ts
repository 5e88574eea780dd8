/** Words stored letter by letter, so that reading along a grid can stop as soon as none goes on. */
export class LetterTree {
  endsWord = false;
  private readonly branches = new Map<string, LetterTree>();

  static of(words: readonly string[]): LetterTree {
    const root = new LetterTree();
    for (const word of words) {
      let tree = root;
      for (const letter of word) {
        const next = tree.branches.get(letter) ?? new LetterTree();
        tree.branches.set(letter, next);
        tree = next;
      }
      tree.endsWord = true;
    }
    return root;
  }

  after(letter: string): LetterTree | undefined {
    return this.branches.get(letter);
  }
}
