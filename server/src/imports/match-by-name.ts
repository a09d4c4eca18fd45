import { batchesOf, groupBy } from '../database/rows';
import type { Db } from '../database/tables';
import type { SheetProduct } from '../sheets/sheet-products';
import { UNBRANDED } from './defaults';
import type { Findings } from './findings';
import { nameKey } from './name-key';
import { BATCH, loadStored, productNames, type ProductName, type StoredProduct } from './stored-products';

interface Matching {
  ids: Map<SheetProduct, string>;
  findings: Findings;
  /** A file without a column of brands says nothing about them. */
  hasBrands: boolean;
}

function hasSku({ variants }: { variants: { sku?: string | null }[] }): boolean {
  return variants.some(({ sku }) => sku);
}

/** Those that pass, or all if none does. */
function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

/** Two products of one name need something to tell them apart, or a second import could not. */
function separateTwins(products: SheetProduct[], findings: Findings): void {
  const nameless = products.filter((product) => product.title && !product.handle && !hasSku(product));
  for (const twins of groupBy(
    nameless,
    ({ title = '', brand = UNBRANDED }) => `${nameKey(title)}\n${nameKey(brand)}`,
  ).values()) {
    const [first] = twins;
    if (!first || twins.length === 1) continue;
    for (const twin of twins) {
      if (twin.id) twin.handle = twin.id;
      else if (twin !== first) {
        findings.problem(
          twin.row,
          'title',
          `Row ${first.row} has the same title and brand. Give each a SKU, or remove one`,
        );
      }
    }
  }
}

async function namesakes(
  db: Db,
  products: SheetProduct[],
): Promise<Record<'byHandle' | 'byTitle', Map<string, ProductName[]>>> {
  const found: Record<'handles' | 'titles', ProductName[]> = { handles: [], titles: [] };
  const handles = new Set(products.map(({ handle }) => handle));
  let titles: Set<string> | undefined;
  for await (const names of productNames(db)) {
    titles ??= new Set(products.map(({ title = '' }) => nameKey(title)));
    for (const name of names) {
      if (name.handle && handles.has(name.handle)) found.handles.push(name);
      if (titles.has(nameKey(name.title))) found.titles.push(name);
    }
  }
  return {
    byHandle: groupBy(found.handles, ({ handle }) => handle ?? ''),
    byTitle: groupBy(found.titles, ({ title }) => nameKey(title)),
  };
}

/** With SKUs on both sides and none in common, only products with options can be the same: one gains a size. */
function couldBe(product: SheetProduct, stored: StoredProduct): boolean {
  if (!hasSku(product) || !hasSku(stored)) return true;
  return Object.keys(product.variants[0]?.options ?? {}).length > 0 && stored.variants[0]?.options !== '{}';
}

async function matchByTitle(
  db: Db,
  products: SheetProduct[],
  byTitle: Map<string, ProductName[]>,
  matching: Matching,
): Promise<void> {
  const { ids, findings, hasBrands } = matching;
  const taken = new Set(ids.values());
  // Thinned once, so that a title that thousands share costs nothing for each of their rows.
  for (const [title, names] of byTitle)
    byTitle.set(
      title,
      names.filter(({ id }) => !taken.has(id)),
    );

  function candidatesOf({ title = '', brand, handle }: SheetProduct): ProductName[] {
    const wanted = nameKey(brand ?? UNBRANDED);
    return (byTitle.get(nameKey(title)) ?? []).filter(
      (name) => !(handle && name.handle) && ((!hasBrands && !brand) || nameKey(name.brand) === wanted),
    );
  }

  // Those without a SKU choose first, because they have no other way of being found.
  const inTurn = products.toSorted((a, b) => Number(hasSku(a)) - Number(hasSku(b)));
  for (const batch of batchesOf(inTurn, BATCH)) {
    const candidates = batch.map(candidatesOf);
    const stored = new Map<string, StoredProduct>();
    for (const some of batchesOf([...new Set(candidates.flat())], BATCH)) {
      for (const [id, each] of await loadStored(
        db,
        some.map((name) => name.id),
      ))
        stored.set(id, each);
    }
    for (const [index, product] of batch.entries()) {
      const possible = (candidates[index] ?? [])
        .flatMap(({ id }) => (taken.has(id) ? [] : (stored.get(id) ?? [])))
        .filter((each) => couldBe(product, each));
      const live = preferring(possible, ({ row }) => row.archived_at === null);
      const [match, another] = preferring(live, (each) => !hasSku(each));
      if (!match) continue;
      if (another && match.row.archived_at === null) {
        findings.problem(
          product.row,
          'title',
          'Several products in the shop have this title and brand. Give the SKU or the Product ID of the one that is meant',
        );
      }
      ids.set(product, match.row.id);
      taken.add(match.row.id);
    }
  }
}

/** For the products that no id or SKU has found. Adds what it finds to `ids`. */
export async function matchByName(db: Db, products: SheetProduct[], matching: Matching): Promise<void> {
  if (products.length === 0) return;
  separateTwins(products, matching.findings);
  const { byHandle, byTitle } = await namesakes(db, products);
  const others: SheetProduct[] = [];
  for (const product of products) {
    const [match] = preferring(byHandle.get(product.handle ?? '') ?? [], (name) => name.archived_at === null);
    if (match) matching.ids.set(product, match.id);
    else others.push(product);
  }
  if (byTitle.size > 0) await matchByTitle(db, others, byTitle, matching);
}
