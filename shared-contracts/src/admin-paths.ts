/** Where the desk's further pages live. They are apart from `PATHS`, which every shopper downloads. */
export const ADMIN_PATHS = {
  sales: '/sales/admin',
  /** Not under `/offers`, which the documented example of a team's bundle takes. */
  offers: '/discounts/admin',

  returns: '/returns/admin',
  newOrder: '/orders/new/admin',

  couriers: '/couriers/admin',
  courierLayout: '/couriers/admin/:layout',
  cash: '/cash/admin',

  buyers: '/buyers/admin',
  buyer: '/buyers/admin/:userId',
} as const;
