import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import { LRUCache } from 'lru-cache';
import { Vocabulary } from '../language/vocabulary';
import { keyOf, textOf, wordsOf, type Word } from '../language/words';
import { Column } from './column';
import { NamedColumn } from './product-columns';
import { SortedPrices } from './sorted-prices';
import { SortedSlots } from './sorted-slots';
import { TagLists } from './tag-lists';
import { TokenIndex } from './token-index';
import { VariantIndex, type IndexedVariant } from './variant-index';
import { WordIndex } from './word-index';

const ID_LENGTH = 24;
const CACHE_BYTES = 4_000_000;
const TOLERATED_WASTE = 100_000;
const TOLERATED_REPLACEMENTS = 10_000;

export interface IndexedProduct {
  id: string;
  seq: number;
  categoryId: string;
  subCategoryId: string;
  brand: string;
  origin: string;
  tags: string;
  sold: number;
  /** In tenths of a star. */
  rating: number;
  searchText: string;
  description: string;
  variants: IndexedVariant[];
}

function change(column: Column, slot: number, value: number): boolean {
  const before = column.at(slot);
  column.set(slot, value);
  return before !== value;
}

function rename({ names, numbers }: NamedColumn, slot: number, name: string): boolean {
  return change(numbers, slot, names.add(name));
}

/** What finding, filtering and sorting need to know of each product. A product keeps its slot in every column. */
export class ProductIndex {
  size = 0;
  readonly onSale = new Column();
  readonly inStock = new Column();
  readonly seq = new Column();
  readonly sold = new Column();
  readonly rating = new Column();
  readonly category = new NamedColumn();
  readonly subCategory = new NamedColumn();
  /** These two hold filter keys, and the next two hold what the merchant typed. */
  readonly brand = new NamedColumn();
  readonly origin = new NamedColumn();
  readonly brandSpelling = new NamedColumn();
  readonly originSpelling = new NamedColumn();
  readonly tags = new TagLists();
  /** `words` holds the text as written, for literal matches, and `tokens` holds it by meaning. */
  readonly words = new WordIndex();
  readonly tokens = new TokenIndex();
  /** The merchant's synonyms: for each key, the phrases that it also finds. */
  readonly synonyms = new Map<string, Word[][]>();
  synonymWords = new Vocabulary();
  readonly variants = new VariantIndex();
  readonly sorted = {
    seq: new SortedSlots(this, this.seq),
    sold: new SortedSlots(this, this.sold),
    rating: new SortedSlots(this, this.rating),
  };
  readonly sortedPrices = new SortedPrices(this, this.variants, this.sorted.seq);
  private readonly slotsBySeq = new Map<number, number>();
  private ids = Buffer.alloc(ID_LENGTH * 256);
  private readonly cache = new LRUCache<string, object>({ max: 500, maxSize: CACHE_BYTES });

  private newSlot({ id, seq }: IndexedProduct): number {
    const slot = this.size++;
    if (this.size * ID_LENGTH > this.ids.length) this.ids = Buffer.concat([this.ids], this.ids.length * 2);
    this.ids.write(id, slot * ID_LENGTH, 'latin1');
    this.seq.set(slot, seq);
    this.slotsBySeq.set(seq, slot);
    return slot;
  }

  put(product: IndexedProduct): void {
    const slot = this.slotsBySeq.get(product.seq) ?? this.newSlot(product);
    this.inStock.set(slot, Number(product.variants.some(({ inStock }) => inStock)));
    const moves = [change(this.onSale, slot, 1), rename(this.category, slot, product.categoryId)];
    if (moves.includes(true)) this.forgetAll();
    this.sorted.sold.set(slot, Math.min(product.sold, Column.MAX_VALUE));
    const variants = this.variants.put(slot, product.variants);
    if (variants.repriced) this.sortedPrices.forget();
    const { searchText, description } = product;
    const skus = product.variants.map(({ sku }) => sku).filter(Boolean);
    const changes = [
      variants.changed,
      this.sorted.rating.set(slot, product.rating),
      rename(this.subCategory, slot, product.subCategoryId),
      rename(this.brand, slot, filterKey(product.brand)),
      rename(this.origin, slot, filterKey(product.origin)),
      rename(this.brandSpelling, slot, product.brand),
      rename(this.originSpelling, slot, product.origin),
      rename(this.tags, slot, product.tags),
      this.words.put(slot, searchText),
      this.tokens.put(slot, { searchText, description, optionValues: this.variants.valuesOf(slot) }, skus),
    ];
    if (changes.includes(true)) this.clearCache();
  }

  withdraw(seq: number): void {
    const slot = this.slotsBySeq.get(seq);
    if (slot === undefined) return;
    this.tokens.remove(slot);
    if (change(this.onSale, slot, 0)) this.forgetAll();
  }

  setSynonyms(groups: string[][]): void {
    this.synonyms.clear();
    this.synonymWords = new Vocabulary();
    for (const phrases of groups.map((group) => group.map(wordsOf))) {
      for (const phrase of phrases) {
        const key = keyOf(phrase);
        this.synonyms.set(key, [...(this.synonyms.get(key) ?? []), ...phrases]);
        this.synonymWords.add(textOf(phrase), key);
      }
    }
    this.clearCache();
  }

  private forgetAll(): void {
    this.clearCache();
    this.sortedPrices.forget();
    for (const each of Object.values(this.sorted)) each.forget();
  }

  private clearCache(): void {
    if (this.cache.size > 0) this.cache.clear();
  }

  /** Caches a result until a product changes. A sale does not clear the cache, so the result must not depend on sales. */
  remember<Result extends object>(
    keyParts: unknown[],
    work: () => Result,
    bytesOf: (result: Result) => number,
  ): Result {
    const key = JSON.stringify(keyParts);
    const known = this.cache.get(key) as Result | undefined;
    if (known) return known;
    const result = work();
    this.cache.set(key, result, { size: key.length + bytesOf(result) });
    return result;
  }

  idOf(slot: number): string {
    return this.ids.toString('latin1', slot * ID_LENGTH, (slot + 1) * ID_LENGTH);
  }

  slotsWithId(part: string): number[] {
    const ids = this.ids.subarray(0, this.size * ID_LENGTH);
    const slots: number[] = [];
    for (let at = ids.indexOf(part); at >= 0; at = ids.indexOf(part, at + 1)) {
      if ((at % ID_LENGTH) + part.length <= ID_LENGTH) slots.push(Math.floor(at / ID_LENGTH));
    }
    return slots;
  }

  /** Edits leave their old words and variants behind, until a new index is built. */
  isWasteful(): boolean {
    const { replaced, documents } = this.tokens;
    if (replaced > TOLERATED_REPLACEMENTS && replaced * 2 > documents) return true;
    return [this.words.runs, this.variants.runs].some(
      ({ wasted, used }) => wasted > TOLERATED_WASTE && wasted * 2 > used,
    );
  }
}
