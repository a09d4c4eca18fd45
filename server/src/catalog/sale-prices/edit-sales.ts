import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { SALE_LIMITS, type SaleInput } from '@haat/shared-contracts/sales/inputs';
import type { Sale } from '@haat/shared-contracts/sales/sale';
import type { UserName } from '@haat/shared-contracts/users/user';
import { recordAudit } from '../../core/audit/record-audit';
import { countOf } from '../../platform/database/count';
import { newId } from '../../platform/database/ids';
import { indiaDate } from '../../platform/database/india-time';
import type { Row, Trx } from '../../platform/database/tables';
import { invalid, notFound, Refusal } from '../../platform/errors/refusal';
import { raise } from '../../platform/events/wiring';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { editCatalogue } from '../catalogue-lock';
import { readSales } from './sales';

const GROUPS = [
  { field: 'categoryId', table: 'categories', noun: 'category' },
  { field: 'subCategoryId', table: 'sub_categories', noun: 'sub-category' },
  { field: 'collectionId', table: 'collections', noun: 'collection' },
] as const;

async function columnsOf(trx: Trx, input: SaleInput): Promise<Omit<Row<'sales'>, 'seq' | 'id'>> {
  const ids = [...new Set(input.productIds)];
  const groups = GROUPS.filter(({ field }) => input[field]);
  if (groups.length + Math.sign(ids.length) !== 1)
    throw invalid(
      'productIds',
      'A sale needs exactly one of a category, a sub-category, a collection or products',
    );
  for (const { field, table, noun } of groups) {
    if ((await countOf(trx.selectFrom(table).where('id', '=', input[field]))) === 0)
      throw invalid(field, `That ${noun} does not exist`);
  }
  if (ids.length > 0 && (await countOf(trx.selectFrom('products').where('id', 'in', ids))) < ids.length)
    throw invalid('productIds', 'One of the products does not exist');
  return {
    title: input.title,
    percent_off: input.percentOff,
    starts_on: input.startsOn,
    ends_on: input.endsOn,
    category_id: input.categoryId,
    sub_category_id: input.subCategoryId,
    collection_id: input.collectionId,
    product_ids: ids.join(),
  };
}

async function getSale(trx: Trx, id: string, basedOn?: BasedOn): Promise<Sale> {
  const [sale] = await readSales(trx, id);
  if (!sale) throw notFound('sale');
  requireUnchanged(basedOn, sale, 'sale');
  return sale;
}

function audited({ category, subCategory, collection, products, ...sale }: Sale): object {
  const goods = (category ?? subCategory ?? collection)?.name ?? products.map(({ title }) => title);
  return {
    title: sale.title,
    percentOff: sale.percentOff,
    startsOn: sale.startsOn,
    endsOn: sale.endsOn,
    goods,
  };
}

const VERBS = { add: 'Added', edit: 'Edited', delete: 'Deleted' };

async function recordChange(
  trx: Trx,
  actor: UserName,
  action: keyof typeof VERBS,
  sale: Sale,
  earlier?: Sale,
): Promise<Sale> {
  await raise(trx, 'sale.changed', { id: sale._id });
  await recordAudit(trx, actor, {
    action: `sale.${action}`,
    subjectId: sale._id,
    summary: `${VERBS[action]} the sale ${sale.title}`,
    ...(action === 'delete'
      ? { before: audited(sale) }
      : { before: earlier && audited(earlier), after: audited(sale) }),
  });
  return sale;
}

export function createSale(runtime: Runtime, input: SaleInput, actor: UserName): Promise<Sale> {
  return editCatalogue(runtime, async (trx) => {
    if (input.endsOn < indiaDate(Date.now())) throw invalid('endsOn', 'Last Day has already passed');
    if ((await countOf(trx.selectFrom('sales'))) >= SALE_LIMITS.sales)
      throw new Refusal(409, `A shop can keep ${SALE_LIMITS.sales} sales. Delete some that have ended`);
    const id = newId();
    await trx
      .insertInto('sales')
      .values({ id, ...(await columnsOf(trx, input)) })
      .execute();
    return recordChange(trx, actor, 'add', await getSale(trx, id));
  });
}

export function updateSale(
  runtime: Runtime,
  id: string,
  input: SaleInput,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<Sale> {
  return editCatalogue(runtime, async (trx) => {
    const before = await getSale(trx, id, basedOn);
    await trx
      .updateTable('sales')
      .set(await columnsOf(trx, input))
      .where('id', '=', id)
      .execute();
    return recordChange(trx, actor, 'edit', await getSale(trx, id), before);
  });
}

export function deleteSale(runtime: Runtime, id: string, actor: UserName, basedOn?: BasedOn): Promise<Sale> {
  return editCatalogue(runtime, async (trx) => {
    const sale = await getSale(trx, id, basedOn);
    await trx.deleteFrom('sales').where('id', '=', id).execute();
    return recordChange(trx, actor, 'delete', sale);
  });
}
