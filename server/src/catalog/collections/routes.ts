import * as calls from '@haat/shared-contracts/collections/calls';
import { categorySlug } from '@haat/shared-contracts/paths';
import { notFound } from '../../platform/errors/refusal';
import { listReply } from '../../platform/http/lists';
import { route } from '../../platform/routing/route';
import { productList } from '../search/product-list';
import { filtersOf, findCollection, toCollection, toFullCollection } from './collections';
import { createCollection, deleteCollection, updateCollection } from './edit-collections';

export const collectionRoutes = [
  route(calls.listCollectionProducts, async ({ runtime, params, query }) => {
    const row = await findCollection(runtime.db, 'slug', categorySlug(params.slug));
    if (!row) throw notFound('collection');
    const list = await productList(runtime, { ...query, ...filtersOf(row) });
    return listReply(row.title, query, list, { collection: toCollection(row) });
  }),
  route(calls.listCollections, async ({ runtime: { db } }) => {
    const rows = await db.selectFrom('collections').selectAll().orderBy('seq').execute();
    return { msg: 'Collections', data: await Promise.all(rows.map((row) => toFullCollection(db, row))) };
  }),
  route(calls.createCollection, async ({ runtime, caller, body }) => ({
    msg: 'The collection has been added',
    data: await createCollection(runtime, body, caller),
  })),
  route(calls.updateCollection, async ({ runtime, caller, params, body, basedOn }) => ({
    msg: 'The collection has been updated',
    data: await updateCollection(runtime, params.collectionId, body, caller, basedOn),
  })),
  route(calls.deleteCollection, async ({ runtime, caller, params, basedOn }) => ({
    msg: 'The collection has been deleted',
    data: await deleteCollection(runtime, params.collectionId, caller, basedOn),
  })),
];
