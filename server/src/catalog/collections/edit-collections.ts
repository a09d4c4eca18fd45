import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { splitTags } from '@haat/shared-contracts/catalog/tags';
import type { FullCollection } from '@haat/shared-contracts/collections/collection';
import type { CollectionInput } from '@haat/shared-contracts/collections/inputs';
import { toPaise } from '@haat/shared-contracts/money';
import { categorySlug } from '@haat/shared-contracts/paths';
import type { UserName } from '@haat/shared-contracts/users/user';
import { recordAudit } from '../../core/audit/record-audit';
import { newId } from '../../platform/database/ids';
import type { Row, Trx } from '../../platform/database/tables';
import { invalid, notFound } from '../../platform/errors/refusal';
import { raise } from '../../platform/events/wiring';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { editCatalogue } from '../catalogue-lock';
import { loadProducts } from '../products/products';
import { findCollection, toFullCollection } from './collections';

async function columnsOf(
  trx: Trx,
  input: CollectionInput,
): Promise<Omit<Row<'collections'>, 'seq' | 'id' | 'slug'>> {
  const { title, description, brand, maxPrice } = input;
  const [ids, tags] = [[...new Set(input.productIds)], splitTags(input.tags).join(', ')];
  const hasRule = tags !== '' || brand !== '' || maxPrice !== null;
  if (hasRule === ids.length > 0)
    throw invalid('productIds', 'A collection needs a rule or hand-picked products, and not both');
  if ((await loadProducts(trx, ids)).size < ids.length)
    throw invalid('productIds', 'One of the products does not exist');
  return {
    title,
    description,
    tags,
    brand,
    product_ids: ids.join(),
    max_price_paise: maxPrice && toPaise(maxPrice),
  };
}

async function freeSlug(trx: Trx, title: string): Promise<string> {
  const stem = categorySlug(title) || 'collection';
  let slug = stem;
  for (let number = 2; await findCollection(trx, 'slug', slug); number++) slug = `${stem}-${number}`;
  return slug;
}

async function read(trx: Trx, id: string, basedOn?: BasedOn): Promise<FullCollection> {
  const row = await findCollection(trx, 'id', id);
  if (!row) throw notFound('collection');
  const collection = await toFullCollection(trx, row);
  requireUnchanged(basedOn, collection, 'collection');
  return collection;
}

function audited(collection: FullCollection): object {
  return { ...collection, products: collection.products.map(({ title }) => title) };
}

export function createCollection(
  runtime: Runtime,
  input: CollectionInput,
  actor: UserName,
): Promise<FullCollection> {
  return editCatalogue(runtime, async (trx) => {
    const row = { id: newId(), slug: await freeSlug(trx, input.title), ...(await columnsOf(trx, input)) };
    await trx.insertInto('collections').values(row).execute();
    const after = await read(trx, row.id);
    await recordAudit(trx, actor, {
      action: 'collection.add',
      subjectId: row.id,
      summary: `Added the collection ${after.title}`,
      after: audited(after),
    });
    return after;
  });
}

export function updateCollection(
  runtime: Runtime,
  id: string,
  input: CollectionInput,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<FullCollection> {
  return editCatalogue(runtime, async (trx) => {
    const before = await read(trx, id, basedOn);
    await trx
      .updateTable('collections')
      .set(await columnsOf(trx, input))
      .where('id', '=', id)
      .execute();
    await raise(trx, 'collection.changed', { id });
    const after = await read(trx, id);
    await recordAudit(trx, actor, {
      action: 'collection.edit',
      subjectId: id,
      summary: `Edited the collection ${after.title}`,
      before: audited(before),
      after: audited(after),
    });
    return after;
  });
}

export function deleteCollection(
  runtime: Runtime,
  id: string,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<FullCollection> {
  return editCatalogue(runtime, async (trx) => {
    const before = await read(trx, id, basedOn);
    await trx.deleteFrom('collections').where('id', '=', id).execute();
    await raise(trx, 'collection.changed', { id });
    await recordAudit(trx, actor, {
      action: 'collection.delete',
      subjectId: id,
      summary: `Deleted the collection ${before.title}`,
      before: audited(before),
    });
    return before;
  });
}
