import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { OfferInput } from '@haat/shared-contracts/offers/inputs';
import type { Offer, OfferTerms } from '@haat/shared-contracts/offers/offer';
import { describeOffer } from '@haat/shared-contracts/offers/describe-offer';
import { OFFER_LIMITS } from '@haat/shared-contracts/offers/offer-rules';
import type { UserName } from '@haat/shared-contracts/users/user';
import { recordAudit } from '../../core/audit/record-audit';
import { writePublicFacts } from '../../core/settings/settings';
import { countOf } from '../../platform/database/count';
import { newId } from '../../platform/database/ids';
import { searchText } from '../../platform/database/search';
import type { Trx } from '../../platform/database/tables';
import { invalid, Refusal } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { getOffer, isShown, type OfferRow } from './offers';

async function countExisting(
  trx: Trx,
  table: 'products' | 'categories' | 'sub_categories',
  ids: string[],
): Promise<number> {
  return ids.length === 0 ? 0 : countOf(trx.selectFrom(table).where('id', 'in', ids));
}

/** A category that was removed after it was chosen may stay, so that the offer does not widen to the whole cart. */
async function requireGoods(
  trx: Trx,
  { productIds, categoryIds }: OfferTerms,
  before?: Offer,
): Promise<void> {
  if ((await countExisting(trx, 'products', productIds)) < productIds.length)
    throw invalid('productIds', 'One of the products does not exist');
  const added = categoryIds.filter((id) => !before?.categoryIds.includes(id));
  const found =
    (await countExisting(trx, 'categories', added)) + (await countExisting(trx, 'sub_categories', added));
  if (found < added.length) throw invalid('categoryIds', 'One of the categories does not exist');
}

async function columnsOf(
  trx: Trx,
  input: OfferInput,
  before?: Offer,
): Promise<Omit<OfferRow, 'seq' | 'id' | 'uses' | 'created_at'>> {
  const { code, name, kind } = input;
  const terms: OfferTerms = {
    kind,
    value: kind === 'free-delivery' ? 0 : input.value,
    maxDiscount: kind === 'percent' ? input.maxDiscount : null,
    minSubtotal: input.minSubtotal,
    productIds: [...new Set(input.productIds)],
    categoryIds: [...new Set(input.categoryIds)],
  };
  await requireGoods(trx, terms, before);
  if (
    code !== null &&
    code !== before?.code &&
    (await countOf(trx.selectFrom('offers').where('code', '=', code)))
  )
    throw new Refusal(409, `Another offer has the code ${code}`, { field: 'code' });
  return {
    code,
    name,
    terms: JSON.stringify(terms),
    max_uses: input.maxUses,
    max_uses_per_buyer: input.maxUsesPerBuyer,
    first_order_only: input.firstOrderOnly ? 1 : 0,
    starts_on: input.startsOn,
    ends_on: input.endsOn,
    show_in_cart: input.showInCart || code === null ? 1 : 0,
    paused: input.paused ? 1 : 0,
    search_text: searchText(code ?? '', name, describeOffer(terms)),
    updated_at: Date.now(),
  };
}

/** One change at a time. Afterwards, pages are told whether there is an offer to ask about. */
function editOffers(runtime: Runtime, work: (trx: Trx) => Promise<Offer>): Promise<Offer> {
  return runtime.db.transaction().execute(async (trx) => {
    await runtime.dialect.lock(trx, 'offers');
    const offer = await work(trx);
    const offers = trx.selectFrom('offers');
    if ((await countOf(offers.where((eb) => isShown(eb, Date.now())))) > OFFER_LIMITS.shownAtOnce) {
      throw new Refusal(
        409,
        `At most ${OFFER_LIMITS.shownAtOnce} offers can be automatic or shown in the cart. Pause or delete one first`,
      );
    }
    const running = offers.where('paused', '=', 0);
    await writePublicFacts(trx, 'offers', {
      ...((await countOf(running)) > 0 && { needsQuote: true }),
      ...((await countOf(running.where('code', 'is not', null))) > 0 && { takesCodes: true }),
    });
    return offer;
  });
}

function audited(offer: Offer): object {
  const products = offer.products.map(({ title }) => title);
  return { ...offer, products, productIds: undefined, updatedAt: undefined };
}

const auditName = ({ code, title }: Offer): string => `the offer ${code ?? title}`;

/** Returns the offer as it was saved. */
async function auditSave(trx: Trx, actor: UserName, id: string, before?: Offer): Promise<Offer> {
  const after = await getOffer(trx, id);
  await recordAudit(trx, actor, {
    action: before ? 'offer.edit' : 'offer.add',
    subjectId: id,
    summary: `${before ? 'Edited' : 'Added'} ${auditName(after)}`,
    before: before && audited(before),
    after: audited(after),
  });
  return after;
}

export function createOffer(runtime: Runtime, input: OfferInput, actor: UserName): Promise<Offer> {
  return editOffers(runtime, async (trx) => {
    const columns = await columnsOf(trx, input);
    const id = newId();
    await trx
      .insertInto('offers')
      .values({ ...columns, id, uses: 0, created_at: columns.updated_at })
      .execute();
    return auditSave(trx, actor, id);
  });
}

export function updateOffer(
  runtime: Runtime,
  id: string,
  input: OfferInput,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<Offer> {
  return editOffers(runtime, async (trx) => {
    const before = await getOffer(trx, id);
    requireUnchanged(basedOn, before, 'offer');
    await trx
      .updateTable('offers')
      .set(await columnsOf(trx, input, before))
      .where('id', '=', id)
      .execute();
    return auditSave(trx, actor, id, before);
  });
}

export function deleteOffer(
  runtime: Runtime,
  id: string,
  actor: UserName,
  basedOn?: BasedOn,
): Promise<Offer> {
  return editOffers(runtime, async (trx) => {
    const before = await getOffer(trx, id);
    requireUnchanged(basedOn, before, 'offer');
    await trx.deleteFrom('offers').where('id', '=', id).execute();
    await recordAudit(trx, actor, {
      action: 'offer.delete',
      subjectId: id,
      summary: `Deleted ${auditName(before)}`,
      before: audited(before),
    });
    return before;
  });
}
