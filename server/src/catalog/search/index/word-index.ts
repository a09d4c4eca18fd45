import { fold } from '../../../platform/database/fold';
import { splitWords } from '../../../platform/database/search';
import { Column } from './column';
import { Names } from './names';
import { Runs } from './runs';

const REPLACED = -1;

/** Each product's words in order, and each word's products. */
export class WordIndex {
  /** Words as `fold` gives them. */
  readonly dictionary = new Names();
  readonly runs = new Runs();
  /** How many of a product's words are its title's, which come first. */
  readonly titleLength = new Column();
  /** How often each word has been used. */
  readonly uses = new Column();
  private readonly spellings = new Map<number, string>();
  /** A word's uses are a chain of places in `runs`, each stored plus one, so that 0 ends it. */
  private readonly lastUse = new Column();
  private readonly earlierUse = new Column();
  private readonly slotOfUse = new Column();
  /** The dictionary with a line for each word, because one scan of it is far quicker than one of each word. */
  private lines = '';
  private readonly lineStart = new Column();

  private numberOf(spelled: string): number {
    const folded = fold(spelled);
    const known = this.dictionary.all.length;
    const word = this.dictionary.add(folded);
    if (word === known) {
      if (folded !== spelled) this.spellings.set(word, spelled);
      this.lines += `${folded}\n`;
      this.lineStart.set(word + 1, this.lines.length);
    }
    return word;
  }

  /** Returns whether anything changed. The text's first line is the title. */
  put(slot: number, searchText: string): boolean {
    const { runs } = this;
    const words = splitWords(searchText).map((word) => this.numberOf(word));
    const titleLength = splitWords(searchText.split('\n', 1)[0] ?? '').length;
    if (runs.holds(slot, words) && this.titleLength.at(slot) === titleLength) return false;

    for (let use = runs.start.at(slot); use < runs.end.at(slot); use++) this.slotOfUse.set(use, REPLACED);
    let use = runs.used;
    runs.append(slot, words);
    this.titleLength.set(slot, titleLength);
    for (const word of words) {
      this.slotOfUse.set(use, slot);
      this.earlierUse.set(use, this.lastUse.at(word));
      this.lastUse.set(word, ++use);
      this.uses.set(word, this.uses.at(word) + 1);
    }
    return true;
  }

  /** A word's spelling in the first product that used it. */
  spellingOf(word: number): string {
    return this.spellings.get(word) ?? this.dictionary.all[word] ?? '';
  }

  /** The part is folded, and not empty. */
  containing(part: string): number[] {
    const words: number[] = [];
    let word = 0;
    let found = this.lines.indexOf(part);
    while (found >= 0) {
      while (this.lineStart.at(word + 1) <= found) word++;
      words.push(word);
      found = this.lines.indexOf(part, this.lineStart.at(word + 1));
    }
    return words;
  }

  /** A product that has the word twice is visited twice. */
  eachSlotWith(word: number, visit: (slot: number) => void): void {
    for (let use = this.lastUse.at(word); use > 0; use = this.earlierUse.at(use - 1)) {
      const slot = this.slotOfUse.at(use - 1);
      if (slot !== REPLACED) visit(slot);
    }
  }
}
