import { selectRefunds } from '../../sales/refunds/refunds';
import type { CheckContext } from './rule';

/** No return pays out more than its goods cost, and every order's credit comes from an exchange. */
export async function refundsAddUp({ db }: CheckContext): Promise<string[]> {
  const overpaid = await selectRefunds(db)
    .select('order_id')
    .where('owed', '<', 0)
    .orderBy('order_id')
    .execute();
  const wrongCredits = await db
    .selectFrom('orders')
    .leftJoin('return_requests as request', 'request.replacement_id', 'orders.id')
    .select('orders.id')
    .where('credit_paise', '<>', 0)
    .where((eb) =>
      eb.or([
        eb('request.id', 'is', null),
        eb('credit_paise', '>', eb('total_paise', '+', eb.ref('tax_paise'))),
      ]),
    )
    .orderBy('orders.id')
    .execute();
  return [
    ...overpaid.map(
      ({ order_id }) =>
        `A return on order ${order_id} has been refunded or exchanged for more than it is worth.`,
    ),
    ...wrongCredits.map(({ id }) => `Order ${id} has a credit that its exchange does not account for.`),
  ];
}
