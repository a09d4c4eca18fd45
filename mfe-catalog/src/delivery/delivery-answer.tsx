import type { ReplyOf } from '@haat/shared-contracts/api/call';
import { formatRupees } from '@haat/shared-contracts/money';
import type { checkDelivery } from '@haat/shared-contracts/orders/calls';
import { shortDate } from '@haat/shared-contracts/text/short-date';
import type { ReactNode } from 'react';

type Answer = ReplyOf<typeof checkDelivery>;

function chargesOf({ fee, freeFrom, codFee }: Answer['data']): string {
  let charges = fee ? `${formatRupees(fee)} delivery` : 'Free delivery';
  if (fee && freeFrom) charges += `, free from ${formatRupees(freeFrom)}`;
  return codFee ? `${charges}. Cash on delivery adds ${formatRupees(codFee)}` : charges;
}

export function DeliveryAnswer({ msg, data }: Answer): ReactNode {
  return (
    <>
      {msg}
      {data.deliveryDate && <span className="text-nowrap"> by {shortDate(data.deliveryDate)}</span>}
      {data.fee !== undefined && <small>{chargesOf(data)}</small>}
    </>
  );
}
