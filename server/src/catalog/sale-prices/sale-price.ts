import { toPaise, toRupees } from '@haat/shared-contracts/money';

/** From here up, a sale price drops its paise, which costs the merchant under one percent. */
const WHOLE_RUPEES_FROM_PAISE = 100_00;

/** Rounded down, so the cut is never less than promised. A dearer piece never ends up cheaper, and none ends up free. */
export function salePricePaise(regularPaise: number, percentOff: number): number {
  const paise = Math.floor((regularPaise * (100 - percentOff)) / 100);
  return paise >= WHOLE_RUPEES_FROM_PAISE ? paise - (paise % 100) : Math.max(1, paise);
}

interface SentPrice {
  price?: number;
  sale?: { percentOff: number; regularPrice: number } | null;
}

function withRegularPrice<Sent extends SentPrice>({ sale, ...rest }: Sent): Omit<Sent, 'sale'> {
  const unchanged =
    sale && rest.price === toRupees(salePricePaise(toPaise(sale.regularPrice), sale.percentOff));
  return unchanged ? { ...rest, price: sale.regularPrice } : rest;
}

/** A product that was read during a sale and is sent back keeps its regular prices. A changed price is the new regular one. */
export function withRegularPrices<Sent extends SentPrice & { variants?: SentPrice[] }>(sent: Sent): Sent {
  return {
    ...withRegularPrice(sent),
    ...(sent.variants && { variants: sent.variants.map(withRegularPrice) }),
  } as Sent;
}
