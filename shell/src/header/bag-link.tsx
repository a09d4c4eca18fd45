import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { countOpenOrders } from '@haat/shared-contracts/orders/calls';
import { PATHS } from '@haat/shared-contracts/paths';
import { ShoppingBag } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { CountLink } from './count-link';

/** Counts the shopper's orders that are still on their way. */
export function BagLink(): ReactNode {
  const current = useMatch(PATHS.myOrders) !== null;
  const { data: count = 0, refetch } = useQuery({
    queryKey: ['orders', 'shell', 'open'],
    queryFn: async () => (await callApi(countOpenOrders))?.data.count ?? 0,
    refetchOnWindowFocus: true,
  });
  // The badge must agree with the list that it opens.
  useEffect(() => {
    if (current) void refetch({ cancelRefetch: false });
  }, [current, refetch]);
  const label = `My orders, ${count} on the way`;
  return <CountLink to={PATHS.myOrders} icon={ShoppingBag} label={label} count={count} current={current} />;
}
