/** `haat seed` makes neither, so these statements add them to a seeded shop, on either database. */

const ORDERS_PER_OFFER = 100;
const TERMS = JSON.stringify({
  kind: 'percent',
  value: 10,
  maxDiscount: null,
  minSubtotal: null,
  productIds: [],
  categoryIds: [],
});

/** A review of each order's first line. */
const REVIEWS = [
  `insert into reviews (id, product_id, user_id, rating, text, reply, hidden, search_text, created_at, updated_at)
    select min(id), product_id, buyer_id, 1 + min(seq) % 5, 'As shown.', '', 0, 'as shown', min(created_at), min(created_at)
    from orders join order_lines on order_id = id and position = 0
    group by product_id, buyer_id order by min(seq)`,
  `update products set rating = rated.tenths, rating_count = rated.reviews
    from (select product_id, round(10 * avg(rating)) as tenths, count(*) as reviews from reviews group by product_id) as rated
    where rated.product_id = products.id`,
];

/** A code for each run of orders, which all count as its uses. */
const OFFERS = [
  `insert into offers (id, code, name, terms, max_uses, max_uses_per_buyer, first_order_only, show_in_cart, paused, uses,
      search_text, created_at, updated_at)
    select min(id), 'CODE' || (seq / ${ORDERS_PER_OFFER}), '', '${TERMS}', null, 1, 0, 0, 0, count(*),
      'code', min(created_at), min(created_at)
    from orders group by seq / ${ORDERS_PER_OFFER} order by min(seq)`,
  `update orders set offer_id = (select id from offers where code = 'CODE' || (orders.seq / ${ORDERS_PER_OFFER}))`,
];

export const ADD_REVIEWS_AND_OFFERS = [...REVIEWS, ...OFFERS].join(';');
