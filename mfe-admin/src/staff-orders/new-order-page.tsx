import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { useSearchParams } from '@haat/shared-contracts/browser/router';
import { getBuyer } from '@haat/shared-contracts/buyers/calls';
import { PATHS } from '@haat/shared-contracts/paths';
import { Page } from '@haat/shared-ui/layout/page';
import { Waiting } from '@haat/shared-ui/states/waiting';
import type { ReactNode } from 'react';
import { NewOrderForm } from './new-order-form';

export default function NewOrderPage(): ReactNode {
  const userId = useSearchParams()[0].get('buyer');
  const query = useQuery({
    queryKey: ['users', 'mfe-admin', 'ordering-for', userId],
    queryFn: async ({ signal }) =>
      (userId && (await callApi(getBuyer, { params: { userId }, signal }))?.data) || null,
    gcTime: 0,
  });
  const buyer = query.data;
  return (
    <Page
      title="New Order"
      description={
        buyer?.hasAccount
          ? `For the account of ${buyer.name}.`
          : 'For an order that you took by phone or on WhatsApp.'
      }
      back={{ to: PATHS.manageOrders, label: 'Back to Manage Orders' }}
      width="medium"
    >
      {buyer !== undefined && <NewOrderForm key={userId} buyer={buyer} />}
      {buyer === undefined && <Waiting query={query} />}
    </Page>
  );
}
