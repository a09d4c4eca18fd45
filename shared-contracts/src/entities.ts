/** What the API sends. Amounts are rupees; dates are ISO 8601 in UTC. */

export type * from './entities/address';
export type * from './entities/cart';
export type * from './entities/common';
export type * from './entities/order';
export type * from './entities/product';
export type * from './entities/user';
