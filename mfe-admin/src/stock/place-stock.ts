import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { callApi } from '@haat/shared-contracts/browser/http';
import { placeStock } from '@haat/shared-contracts/catalog/calls';
import type { Placement } from '@haat/shared-contracts/catalog/stock-inputs';
import { useChange, type Change } from '../use-change';

export function usePlaceStock(variantId: string): Change<Placement & { basedOn?: BasedOn }, unknown> {
  return useChange({
    send: ({ basedOn, ...body }) => callApi(placeStock, { params: { variantId }, body, basedOn }),
    topics: ['products', 'wishlist', 'dashboard'],
    failureNotice: true,
  });
}
