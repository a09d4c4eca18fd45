import { TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import { quoteOrder } from '@haat/shared-contracts/pricing/calls';
import { findAddress } from '../../core/addresses/addresses';
import { findCaller } from '../../core/users/sessions';
import { route, type Route } from '../../platform/routing/route';
import { resolveLines } from '../carts/resolve-lines';
import { linesOnSale } from '../orders/check-order';
import { readCartFacts } from './cart-facts';
import { priceCart, toQuote } from './price-cart';

export const quoteRoutes: Route[] = [
  route(quoteOrder, async ({ runtime: { db }, body, request }) => {
    const token = request.headers[TOKEN_HEADER];
    const buyer = typeof token === 'string' && token ? await findCaller(db, token) : null;
    const saved = buyer && (await findAddress(db, buyer._id, body.addressId));
    const facts = await readCartFacts(db, linesOnSale(await resolveLines(db, body.products)), {
      buyerId: buyer?._id,
      mobile: body.mobile ?? saved?.mobile,
      pinCode: body.pinCode ?? saved?.pinCode,
      coupon: body.coupon,
    });
    const quote = toQuote(facts, priceCart(facts));
    return { msg: quote.refusedCoupon?.message ?? 'Quote', data: quote };
  }),
];
