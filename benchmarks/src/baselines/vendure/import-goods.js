/** Fills a new Vendure through its own services, as its guide to importing does. See `goods.ts` for the input. */

const { setTimeout: pause } = require('node:timers/promises');

const AT_ONCE = 6;
const FACETS = ['category', 'subCategory', 'brand', 'origin'];

const SHOP = {
  defaultLanguage: 'en',
  defaultZone: 'India',
  countries: [{ code: 'IN', name: 'India', zone: 'India' }],
  taxRates: [{ name: 'GST', percentage: 5 }],
  shippingMethods: [{ name: 'Standard', price: 0 }],
  paymentMethods: [
    {
      name: 'Cash',
      handler: { code: 'dummy-payment-handler', arguments: [{ name: 'automaticSettle', value: 'false' }] },
    },
  ],
  collections: [],
};

const named = (name, more) => ({ translations: [{ languageCode: 'en', name, ...more }] });
const distinct = (items) => [...new Set(items)];

/** Answers the ids by `facet:value`. */
async function createFacets(vendure, app, ctx, goods) {
  const ids = new Map();
  for (const code of FACETS) {
    const facet = await app.get(vendure.FacetService).create(ctx, { code, isPrivate: false, ...named(code) });
    for (const value of distinct(goods.map((product) => product[code]))) {
      const input = { code: `${code}:${value}`, ...named(value) };
      ids.set(input.code, (await app.get(vendure.FacetValueService).create(ctx, facet, input)).id);
    }
  }
  return ids;
}

async function createProduct(importer, { slug, title, description, options, variants }, links) {
  const { facetValueIds, assetId, taxCategoryId } = links;
  const productId = await importer.createProduct({
    ...named(title, { slug, description }),
    facetValueIds,
    featuredAssetId: assetId,
    assetIds: [assetId],
  });
  const optionIds = new Map();
  for (const { name, values } of options) {
    const groupId = await importer.createProductOptionGroup({ code: `${slug}-${name}`, ...named(name) });
    for (const value of values) {
      const input = { productOptionGroupId: groupId, code: value, ...named(value) };
      optionIds.set(value, await importer.createProductOption(input));
    }
    await importer.addOptionGroupToProduct(productId, groupId);
  }
  for (const { sku, values, paise, stock } of variants) {
    await importer.createProductVariant({
      ...named([title, ...values].join(' ')),
      productId,
      taxCategoryId,
      sku,
      price: paise,
      stockOnHand: stock,
      optionIds: values.map((value) => optionIds.get(value)),
    });
  }
}

async function createCollection(vendure, app, ctx, slug, facetValueId) {
  const args = [
    { name: 'facetValueIds', value: JSON.stringify([facetValueId]) },
    { name: 'containsAny', value: 'false' },
  ];
  await app.get(vendure.CollectionService).create(ctx, {
    ...named(slug, { slug, description: '' }),
    filters: [{ code: 'facet-value-filter', arguments: args }],
  });
}

async function drainJobs(database) {
  const count = async (states) =>
    (await database.query('select 1 from job_record where state = any($1)', [states])).length;
  do await pause(500);
  while (await count(['PENDING', 'RUNNING', 'RETRYING']));
  if (await count(['FAILED'])) throw new Error("One of Vendure's jobs failed.");
}

async function importGoods(vendure, app, goods) {
  await app.get(vendure.Populator).populateInitialData(SHOP);
  const ctx = await app.get(vendure.RequestContextService).create({ apiType: 'admin' });
  const database = app.get(vendure.TransactionalConnection).rawConnection;
  const jobs = app.get(vendure.JobQueueService);
  // Each collection would index its products again. One pass at the end gives the same index.
  jobs.addBuffer({
    id: 'until-reindex',
    collect: (job) => job.queueName === 'update-search-index' && job.data.type !== 'reindex',
    reduce: () => [],
  });

  const facetIds = await createFacets(vendure, app, ctx, goods);
  const [taxCategory] = await database.getRepository(vendure.TaxCategory).find();
  const picture = { type: 'IMAGE', mimeType: 'image/webp', fileSize: 1, source: 'a.webp', preview: 'a.webp' };
  const asset = await database
    .getRepository(vendure.Asset)
    .save(new vendure.Asset({ ...picture, channels: [ctx.channel] }));
  await database
    .getRepository(vendure.AssetTranslation)
    .save({ languageCode: 'en', name: picture.source, base: asset });

  const importer = app.get(vendure.FastImporterService);
  await importer.initialize();
  const waiting = goods.values();
  const importers = Array.from({ length: AT_ONCE }, async () => {
    for (const product of waiting) {
      const facetValueIds = FACETS.map((code) => facetIds.get(`${code}:${product[code]}`));
      await createProduct(importer, product, {
        facetValueIds,
        assetId: asset.id,
        taxCategoryId: taxCategory.id,
      });
    }
  });
  await Promise.all(importers);
  await database.query('analyze');

  for (const code of ['category', 'subCategory']) {
    for (const slug of distinct(goods.map((product) => product[code]))) {
      await createCollection(vendure, app, ctx, slug, facetIds.get(`${code}:${slug}`));
    }
  }
  await jobs.start();
  await drainJobs(database);
  await database.query('analyze');
  await app.get(vendure.SearchService).reindex(ctx);
  await drainJobs(database);
}

module.exports = { importGoods };
