import type { ImportOptions, ImportReport } from '@haat/shared-contracts/imports/import-job';
import { readPublicSettings } from '../../core/settings/public-settings';
import { batchesOf } from '../../platform/database/rows';
import type { Db } from '../../platform/database/tables';
import type { FileStore } from '../../platform/files/file-store';
import { ascendingIds } from './ascending-ids';
import { catalogueStamp } from './catalogue-stamp';
import { newFindings, type Findings } from './findings';
import { matchProducts } from './match-products';
import { mergeRows } from './merge-rows';
import { byCode, uploadedPhotos } from './photos';
import { lostPicturesOf } from './plan-pictures';
import { planNewProduct, planStoredProduct } from './plan-product';
import type { Planning, Writes } from './planning';
import { hasPriceAtMrp, createPriceBasis } from './price-basis';
import type { Sheet, SheetProduct } from './sheets/sheet-products';
import { loadSpellings } from './spellings';
import { BATCH, loadStored } from './stored-products';
import { loadPlacements, type Placements } from './sub-categories';

export interface Plan {
  report: ImportReport;
  writes: Writes;
  placements: Awaited<ReturnType<Placements['settle']>>;
  /** The plan is valid for as long as the catalogue has this stamp. */
  stamp: string;
}

export interface PlanRequest {
  sheet: Sheet;
  options: ImportOptions;
  notesKept: number;
  onProducts(done: number, total: number): Promise<unknown>;
}

/** One for each product of the shop that the file touches, and one for each new one, in the file's order. */
function distinctProducts(
  products: SheetProduct[],
  ids: Map<SheetProduct, string>,
  findings: Findings,
): SheetProduct[] {
  const distinct: SheetProduct[] = [];
  const places = new Map<string | undefined, number>();
  for (const product of products) {
    const id = ids.get(product);
    const place = places.get(id) ?? distinct.length;
    const earlier = distinct[place];
    const merged = earlier ? mergeRows(earlier, product, findings) : product;
    distinct[place] = merged;
    if (!id) continue;
    places.set(id, place);
    ids.set(merged, id);
  }
  return distinct;
}

/** Works out what the sheet would do to the shop. It only reads. */
export async function planImport(
  db: Db,
  files: FileStore,
  request: PlanRequest,
  assumeIncluded = hasPriceAtMrp(request.sheet),
): Promise<Plan> {
  const { sheet, options, notesKept } = request;
  const stamp = await catalogueStamp(db);
  const findings = newFindings(sheet, notesKept);
  findings.effect(JSON.stringify(options));
  const { ids, skuHolders } = await matchProducts(db, sheet, findings);
  const products = distinctProducts(sheet.products, ids, findings);
  const settings = await readPublicSettings(db);
  const prices = createPriceBasis(sheet, options, settings, findings, assumeIncluded);
  const planning: Planning = {
    options,
    format: sheet.format,
    taxIncluded: settings.pricesIncludeTax,
    collectsTax: settings.collectsTax,
    prices,
    spellings: await loadSpellings(db, products),
    findings,
    placements: await loadPlacements(db, findings),
    writes: {
      products: [],
      productEdits: [],
      variants: [],
      variantEdits: [],
      stocks: [],
      picturesReplacedFor: [],
      pictures: [],
    },
    newProductId: ascendingIds(products.length),
    newVariantId: ascendingIds(products.reduce((sum, { variants }) => sum + variants.length, 0)),
    lostPictures: await lostPicturesOf(files, products),
    photosByCode: byCode(await uploadedPhotos(db)),
    skuHolders,
    skusWanted: [],
    skusGivenUp: new Set(),
  };

  let done = 0;
  for (const batch of batchesOf(products, BATCH)) {
    const stored = await loadStored(
      db,
      batch.flatMap((product) => ids.get(product) ?? []),
    );
    for (const product of batch) {
      const match = stored.get(ids.get(product) ?? '');
      if (match) planStoredProduct(planning, product, match);
      else planNewProduct(planning, product);
    }
    await request.onProducts((done += batch.length), products.length);
  }
  // Whether the prices include tax depends on each row's rate, which is known only now.
  if (prices.showsTaxIncluded() !== assumeIncluded) return planImport(db, files, request, !assumeIncluded);
  for (const { row, sku } of planning.skusWanted) {
    if (!planning.skusGivenUp.has(sku))
      findings.problem(row, 'sku', `Another product or variant in the shop has the SKU ${sku}`);
  }

  const { writes } = planning;
  const placements = await planning.placements.settle();
  const report = findings.report({
    addedVariants: writes.variants.length,
    newCategories: placements.names,
    priceBasis: prices.settle(),
  });
  return { report, writes, placements, stamp };
}
