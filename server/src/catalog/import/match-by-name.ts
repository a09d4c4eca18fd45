import { combinationKey } from '@haat/shared-contracts/catalog/variant-rules';
import { batchesOf, groupBy } from '../../platform/database/rows';
import type { Db } from '../../platform/database/tables';
import { UNBRANDED } from './defaults';
import type { Findings } from './findings';
import { optionsOf } from './match-variants';
import { nameKey } from './sheets/name-key';
import type { SheetProduct } from './sheets/sheet-products';
import { skuKey } from './sku-key';
import { BATCH, productNames, variantsByProduct, type ProductName } from './stored-products';

interface Matching {
  ids: Map<SheetProduct, string>;
  findings: Findings;
  /** A file without a column of brands says nothing about them. */
  hasBrands: boolean;
}

type Named = Pick<SheetProduct, 'title' | 'brand'>;

interface Candidate {
  name: ProductName;
  skuKeys: string[];
  /** The combinations of options that have a SKU. */
  coded: Set<string>;
  plain: boolean;
  rank: number;
}

function hasSku({ variants }: { variants: { sku?: string | null }[] }): boolean {
  return variants.some(({ sku }) => sku);
}

function hasOptions({ variants }: SheetProduct): boolean {
  return Object.keys(variants[0]?.options ?? {}).length > 0;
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
  const handles = new Set(products.map(({ handle }) => handle && nameKey(handle)));
  let titles: Set<string> | undefined;
  for await (const names of productNames(db)) {
    titles ??= new Set(products.map(({ title = '' }) => nameKey(title)));
    for (const name of names) {
      if (name.handle && handles.has(nameKey(name.handle))) byHandle.push(name);
      if (titles.has(nameKey(name.title))) byTitle.push(name);
    }
  }
  return { byHandle, byTitle };
}

/** Best match first: unarchived before archived, and then those without SKUs before those with. */
async function candidatesOf(db: Db, names: ProductName[]): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const batch of batchesOf(names, BATCH)) {
    const variantsOf = await variantsByProduct(
      db,
      batch.map(({ id }) => id),
    );
    for (const name of batch) {
      const variants = (variantsOf.get(name.id) ?? []).filter(({ retired_at }) => retired_at === null);
      const skuKeys = variants.flatMap(({ sku }) => (sku ? skuKey(sku) : []));
      const rank = (name.archived_at === null ? 0 : 2) + (skuKeys.length > 0 ? 1 : 0);
      const coded = new Set(
        variants.flatMap((variant) => (variant.sku ? combinationKey(optionsOf(variant)) : [])),
      );
      candidates.push({ name, skuKeys, coded, plain: variants[0]?.options === '{}', rank });
    }
  }
  return candidates.sort((a, b) => a.rank - b.rank);
}

function titleKey({ title = '', brand = UNBRANDED }: Named, { hasBrands }: Matching): string {
  return `${nameKey(title)}\n${hasBrands ? nameKey(brand) : ''}`;
}

/** The same title and brand, with a SKU that has only changed its case or lost its zeros. */
function matchByRetypedSku(
  products: SheetProduct[],
  candidates: Candidate[],
  matching: Matching,
  anyBrand: boolean,
): void {
  const holders = groupBy(
    candidates.flatMap(({ name, skuKeys }) => skuKeys.map((key) => ({ name, key }))),
    ({ name, key }) => `${titleKey(name, matching)}\n${key}`,
  );
  for (const product of holders.size > 0 ? products : []) {
    const title = titleKey(product, matching);
    const found = product.variants.flatMap(({ sku }) =>
      sku ? (holders.get(`${title}\n${skuKey(sku)}`) ?? []) : [],
    );
    const [id, another] = new Set(
      found.flatMap(({ name }) => (!anyBrand || eitherIsUnbranded(product, name) ? name.id : [])),
    );
    if (id && !another) matching.ids.set(product, id);
  }
}

/** If the candidate has the same options under another SKU, it is a different product. */
function hasConflictingSku({ variants }: SheetProduct, { coded }: Candidate): boolean {
  return variants.some(({ sku, options }) => sku && options && coded.has(combinationKey(options)));
}

/** A brand that is blank on either side may have been filled in on the other. */
function eitherIsUnbranded({ brand = UNBRANDED }: Named, other: Named): boolean {
  return [brand, other.brand ?? UNBRANDED].some((name) => nameKey(name) === nameKey(UNBRANDED));
}

/** With `anyBrand`, a product with a brand can be one without. */
async function matchByTitle(
  db: Db,
  products: SheetProduct[],
  names: ProductName[],
  matching: Matching,
  anyBrand: boolean,
): Promise<void> {
  const { ids, findings } = matching;
  const keyOf = (named: Named): string => titleKey(named, matching);
  // A product matched by SKU-only rows can still be matched by a row that adds a size.
  const bySkuAlone = (product: SheetProduct): boolean =>
    !product.id && !product.title && !hasOptions(product);
  const taken = new Set([...ids].flatMap(([product, id]) => (bySkuAlone(product) ? [] : id)));
  const repriced = new Set(ids.values());
  const all = await candidatesOf(db, names);
  const sameTitle = groupBy(all, ({ name }) => keyOf(name));
  const candidates = all.filter(({ name }) => !taken.has(name.id));

  matchByRetypedSku(
    products,
    candidates.filter(({ name }) => !repriced.has(name.id)),
    matching,
    anyBrand,
  );
  for (const product of products) taken.add(ids.get(product) ?? '');

  const pool = (admits: (candidate: Candidate) => boolean): Map<string, Candidate[]> =>
    groupBy(candidates.filter(admits), ({ name }) => keyOf(name));
  // With SKUs on both sides and none in common, only products with options can be the same: one gains a size.
  const pools = {
    noSku: pool(() => true),
    plain: pool(({ skuKeys }) => skuKeys.length === 0),
    varied: pool(({ skuKeys, plain }) => skuKeys.length === 0 || !plain),
  };

  // Match products without a SKU first, because the title is all that they have.
  for (const product of products.toSorted((a, b) => Number(hasSku(a)) - Number(hasSku(b)))) {
    if (ids.has(product)) continue;
    const fitsBrand = ({ name }: Candidate): boolean => !anyBrand || eitherIsUnbranded(product, name);
    // One conflict shows that this title is shared by different products, so it identifies none of them.
    const others = sameTitle.get(keyOf(product)) ?? [];
    if (others.some((other) => fitsBrand(other) && hasConflictingSku(product, other))) continue;
    const varied = hasOptions(product);
    const possible =
      pools[!hasSku(product) ? 'noSku' : varied ? 'varied' : 'plain'].get(keyOf(product)) ?? [];
    const isFree = (candidate: Candidate): boolean => {
      const { name } = candidate;
      return (
        !(product.handle && name.handle) &&
        !taken.has(name.id) &&
        (varied || !repriced.has(name.id)) &&
        fitsBrand(candidate)
      );
    };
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

function noteNamesakes(products: SheetProduct[], names: ProductName[], { ids, findings }: Matching): void {
  const claimed = new Set(ids.values());
  const unclaimed = new Set(
    names.flatMap(({ id, title, archived_at }) =>
      archived_at !== null || claimed.has(id) ? [] : nameKey(title),
    ),
  );
  for (const product of products) {
    if (!ids.has(product) && unclaimed.has(nameKey(product.title ?? '')))
      findings.recurring('namesake', product.row);
  }
}

function matchAmongHandles(products: SheetProduct[], names: ProductName[], ids: Matching['ids']): void {
  const holders = groupBy(names, ({ handle }) => nameKey(handle ?? ''));
  for (const product of holders.size > 0 ? products : []) {
    const found = holders.get(nameKey(product.handle ?? '')) ?? [];
    const match = found.find((name) => name.archived_at === null) ?? found[0];
    if (match) ids.set(product, match.id);
  }
}

export async function matchByHandle(db: Db, products: SheetProduct[], ids: Matching['ids']): Promise<void> {
  matchAmongHandles(products, (await namesakes(db, products)).byHandle, ids);
}

/** For the products that no id or SKU has found. Adds what it finds to `ids`. */
export async function matchByName(db: Db, products: SheetProduct[], matching: Matching): Promise<void> {
  if (products.length === 0) return;
  separateTwins(products, matching.findings);
  const { byHandle, byTitle } = await namesakes(db, products);
  matchAmongHandles(products, byHandle, matching.ids);
  const unmatched = (): SheetProduct[] => products.filter((product) => !matching.ids.has(product));
  if (byTitle.length === 0 || unmatched().length === 0) return;
  await matchByTitle(db, unmatched(), byTitle, matching, false);
  if (matching.hasBrands && unmatched().length > 0)
    await matchByTitle(db, unmatched(), byTitle, { ...matching, hasBrands: false }, true);
  noteNamesakes(products, byTitle, matching);
}
