import { batchesOf, groupBy } from '../database/rows';
import type { Db } from '../database/tables';
import type { SheetProduct } from '../sheets/sheet-products';
import { UNBRANDED } from './defaults';
import type { Findings } from './findings';
import { nameKey } from './name-key';
import { BATCH, productNames, variantsByProduct, type ProductName } from './stored-products';

interface Matching {
  ids: Map<SheetProduct, string>;
  findings: Findings;
  /** A file without a column of brands says nothing about them. */
  hasBrands: boolean;
}

interface Candidate {
  name: ProductName;
  sku: boolean;
  plain: boolean;
  rank: number;
}

function hasSku({ variants }: { variants: { sku?: string | null }[] }): boolean {
  return variants.some(({ sku }) => sku);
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
): Promise<Record<'byHandle' | 'byTitle', ProductName[]>> {
  const [byHandle, byTitle]: [ProductName[], ProductName[]] = [[], []];
  const handles = new Set(products.map(({ handle }) => handle));
  let titles: Set<string> | undefined;
  for await (const names of productNames(db)) {
    titles ??= new Set(products.map(({ title = '' }) => nameKey(title)));
    for (const name of names) {
      if (name.handle && handles.has(name.handle)) byHandle.push(name);
      if (titles.has(nameKey(name.title))) byTitle.push(name);
    }
  }
  return { byHandle, byTitle };
}

/** The likeliest first: those that are not archived, and among them those that no SKU could have named. */
async function candidatesOf(db: Db, names: ProductName[]): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const batch of batchesOf(names, BATCH)) {
    const variantsOf = await variantsByProduct(
      db,
      batch.map(({ id }) => id),
    );
    for (const name of batch) {
      const variants = variantsOf.get(name.id) ?? [];
      const sku = hasSku({ variants });
      const rank = (name.archived_at === null ? 0 : 2) + (sku ? 1 : 0);
      candidates.push({ name, sku, plain: variants[0]?.options === '{}', rank });
    }
  }
  return candidates.sort((a, b) => a.rank - b.rank);
}

async function matchByTitle(
  db: Db,
  products: SheetProduct[],
  names: ProductName[],
  matching: Matching,
): Promise<void> {
  const { ids, findings, hasBrands } = matching;
  const keyOf = ({ title = '', brand = UNBRANDED }: Pick<SheetProduct, 'title' | 'brand'>): string =>
    `${nameKey(title)}\n${hasBrands ? nameKey(brand) : ''}`;
  const taken = new Set(ids.values());
  const candidates = await candidatesOf(
    db,
    names.filter(({ id }) => !taken.has(id)),
  );
  const pool = (admits: (candidate: Candidate) => boolean): Map<string, Candidate[]> =>
    groupBy(candidates.filter(admits), ({ name }) => keyOf(name));
  // With SKUs on both sides and none in common, only products with options can be the same: one gains a size.
  const pools = {
    noSku: pool(() => true),
    plain: pool(({ sku }) => !sku),
    varied: pool(({ sku, plain }) => !sku || !plain),
  };

  // Those without a SKU choose first, because they have no other way of being found.
  for (const product of products.toSorted((a, b) => Number(hasSku(a)) - Number(hasSku(b)))) {
    const varied = Object.keys(product.variants[0]?.options ?? {}).length > 0;
    const possible =
      pools[!hasSku(product) ? 'noSku' : varied ? 'varied' : 'plain'].get(keyOf(product)) ?? [];
    const isFree = ({ name }: Candidate): boolean => !(product.handle && name.handle) && !taken.has(name.id);
    const match = possible.find(isFree);
    if (!match) continue;
    ids.set(product, match.name.id);
    taken.add(match.name.id);
    if (match.name.archived_at === null && possible.find(isFree)?.rank === match.rank) {
      findings.problem(
        product.row,
        'title',
        'Several products in the shop have this title and brand. Give the SKU or the Product ID of the one that is meant',
      );
    }
  }
}

/** For the products that no id or SKU has found. Adds what it finds to `ids`. */
export async function matchByName(db: Db, products: SheetProduct[], matching: Matching): Promise<void> {
  if (products.length === 0) return;
  separateTwins(products, matching.findings);
  const { byHandle, byTitle } = await namesakes(db, products);
  const holders = groupBy(byHandle, ({ handle }) => handle ?? '');
  const others: SheetProduct[] = [];
  for (const product of products) {
    const names = holders.get(product.handle ?? '') ?? [];
    const match = names.find((name) => name.archived_at === null) ?? names[0];
    if (match) matching.ids.set(product, match.id);
    else others.push(product);
  }
  if (others.length > 0 && byTitle.length > 0) await matchByTitle(db, others, byTitle, matching);
}
