import { crc32 } from 'node:zlib';
import { Vocabulary } from '../language/vocabulary';
import { Column } from './column';
import { Names } from './names';
import { Postings } from './postings';
import { tokensOf, WEIGHTS, type ProductText } from './product-tokens';
import { SkuIndex } from './sku-index';

export const REPLACED = -1;

/** Products by the keys of their words. Each version of a product's text is a new document, so postings only grow. */
export class TokenIndex {
  documents = 0;
  replaced = 0;
  readonly slotOfDocument = new Column();
  /** The words of everything but descriptions. */
  readonly vocabulary = new Vocabulary();
  readonly skus = new SkuIndex();
  private readonly keys = new Names();
  private readonly postings = new Postings();
  /** Plus one, so that 0 is none. */
  private readonly documentOfSlot = new Column();
  private readonly checksums = new Column();

  /** Returns whether anything changed. */
  put(slot: number, text: ProductText, skus: string[]): boolean {
    const checksum = crc32(JSON.stringify([text, skus])) | 0;
    if (this.documentOfSlot.at(slot) > 0 && this.checksums.at(slot) === checksum) return false;
    this.remove(slot);
    const document = this.documents++;
    this.checksums.set(slot, checksum);
    this.documentOfSlot.set(slot, document + 1);
    this.slotOfDocument.set(document, slot);
    this.skus.add(document, skus);
    for (const [key, token] of tokensOf(text)) {
      this.postings.add(this.keys.add(key), document, token.weight);
      if (token.text && token.weight > WEIGHTS.description) this.vocabulary.add(token.text, key);
    }
    return true;
  }

  remove(slot: number): void {
    if (this.documentOfSlot.at(slot) === 0) return;
    this.slotOfDocument.set(this.documentOfSlot.at(slot) - 1, REPLACED);
    this.documentOfSlot.set(slot, 0);
    this.replaced++;
  }

  /** Counts replaced documents too, so it is only a measure of how common the key is. */
  uses(key: string): number {
    return this.postings.counts.at(this.keys.find(key) ?? -1);
  }

  /** Whether a product on sale has the key, and passes the test. */
  has(key: string, test?: (document: number, weight: number) => boolean): boolean {
    return this.postings.some(
      this.keys.find(key) ?? -1,
      (document, weight) =>
        this.slotOfDocument.at(document) !== REPLACED && (test?.(document, weight) ?? true),
    );
  }

  raise(key: string, weights: Uint8Array, penalty: number, minWeight = 0): void {
    this.postings.raise(this.keys.find(key) ?? -1, weights, penalty, minWeight);
  }
}
