import { plainText } from '../language/words';
import { Column } from './column';

const NEWLINE = 10;

/** Neither case nor punctuation counts: `lk 100` is `LK-100`. */
export function skuKey(sku: string): string {
  return plainText(sku).replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

/** Every document's SKUs, a line each, outside the garbage-collected heap. */
export class SkuIndex {
  private lines = Buffer.alloc(1024, NEWLINE);
  private used = 1;
  private readonly ends = new Column();

  /** Documents must come in order, with none left out. */
  add(document: number, skus: string[]): void {
    const text = skus.map((sku) => `${skuKey(sku)}\n`).join('');
    const needed = this.used + Buffer.byteLength(text);
    if (needed > this.lines.length) this.lines = Buffer.concat([this.lines], Math.ceil(needed * 1.5));
    this.used += this.lines.write(text, this.used);
    this.ends.set(document, this.used);
  }

  /** The documents with a SKU that is the key, or else begins with it. The key is not empty. */
  find(key: string, whole: boolean): number[] {
    const lines = this.lines.subarray(0, this.used);
    const sought = Buffer.from(whole ? `${key}\n` : key);
    const documents: number[] = [];
    let document = 0;
    // A search that began with the line break would stop at every line.
    for (let at = lines.indexOf(sought); at >= 0; at = lines.indexOf(sought, at + 1)) {
      if (lines[at - 1] !== NEWLINE) continue;
      while (this.ends.at(document) <= at) document++;
      documents.push(document);
      at = this.ends.at(document) - 1;
    }
    return documents;
  }
}
