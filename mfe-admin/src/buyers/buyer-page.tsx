import { ADMIN_PATHS } from '@haat/shared-contracts/admin-paths';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { Link, useParams } from '@haat/shared-contracts/browser/router';
import type { Buyer } from '@haat/shared-contracts/buyers/buyer';
import { getBuyer } from '@haat/shared-contracts/buyers/calls';
import { editUserPath } from '@haat/shared-contracts/paths';
import { DetailList } from '@haat/shared-ui/layout/detail-list';
import { Page } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import { AddressLines } from '@haat/shared-ui/orders/address-lines';
import { Price } from '@haat/shared-ui/price';
import { ReloadFailure } from '@haat/shared-ui/states/reload-failure';
import type { ReactNode } from 'react';
import { nullIfMissing } from '../missing';
import { NotLoaded } from '../not-loaded';
import { BuyerWarningText } from '../orders/buyer-warning';
import { BuyerOrders } from './buyer-orders';
import styles from './buyers.module.css';
import { NotesPanel } from './notes-panel';

const BACK = { to: ADMIN_PATHS.buyers, label: 'Back to Buyers' };

function RecordPanel({ buyer }: { buyer: Buyer }): ReactNode {
  const { _id, hasAccount, email, address, orders, spend, onItsWay, rejectedParcels, blocked } = buyer;
  return (
    <Panel title="Record">
      {blocked && <BuyerWarningText rejectedParcels={0} blocked />}
      <DetailList
        details={{
          Orders: orders.toLocaleString('en-IN'),
          Spend: (
            <>
              <Price rupees={spend} className="fw-bold" /> delivered, less returns
            </>
          ),
          'On Its Way': <Price rupees={onItsWay} />,
          'Refused Parcels': rejectedParcels,
          Account: hasAccount ? <Link to={editUserPath(_id)}>{email.toLowerCase()}</Link> : 'None',
          ...(address && { 'Last Address': <AddressLines address={address} /> }),
        }}
      />
    </Panel>
  );
}

export default function BuyerPage(): ReactNode {
  const { userId = '' } = useParams();
  const query = useQuery({
    queryKey: ['orders', 'mfe-admin', 'buyer-page', userId],
    queryFn: ({ signal }) =>
      callApi(getBuyer, { params: { userId }, signal }).then((reply) => reply?.data ?? null, nullIfMissing),
    gcTime: 0,
  });
  const buyer = query.data;
  if (!buyer) {
    return (
      <Page title="Buyer" back={BACK}>
        <NotLoaded query={query} missing="Buyer Not Found" back={BACK} />
      </Page>
    );
  }
  return (
    <Page
      title={buyer.name}
      back={BACK}
      aside={
        <Link to={`${ADMIN_PATHS.newOrder}?buyer=${userId}`} className="btn btn-primary">
          New Order
        </Link>
      }
    >
      {query.isRefetchError && <ReloadFailure query={query} />}
      <div className={styles.panels}>
        <RecordPanel buyer={buyer} />
        <NotesPanel key={userId} buyer={buyer} />
      </div>
      <BuyerOrders userId={userId} />
    </Page>
  );
}
