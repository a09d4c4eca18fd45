import { callApi } from '@haat/shared-contracts/browser/http';
import { formatRupees } from '@haat/shared-contracts/money';
import { deleteOffer, listOffers } from '@haat/shared-contracts/offers/calls';
import type { Offer } from '@haat/shared-contracts/offers/offer';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { Price } from '@haat/shared-ui/price';
import { TicketPercent } from 'lucide-react';
import type { ReactNode } from 'react';
import { periodOf, StateBadge } from '../sales/promotion-parts';
import styles from '../sales/promotions.module.css';
import { actionsColumn } from '../tables/row-parts';
import { TablePage } from '../tables/table-page';
import { useRowDeletion, type RowToDelete } from '../tables/use-row-deletion';
import { useRowEditor } from '../tables/use-row-editor';
import { useSearchedList } from '../tables/use-searched-list';
import { useChange } from '../use-change';
import { OfferForm } from './offer-form';
import { isForChosenGoods } from './offer-values';

function conditionsOf(offer: Offer): string {
  const { minSubtotal, firstOrderOnly, maxUsesPerBuyer } = offer;
  const conditions = [
    isForChosenGoods(offer) && 'Chosen goods',
    minSubtotal && `From ${formatRupees(minSubtotal)}`,
    firstOrderOnly && 'First order',
    maxUsesPerBuyer && `${maxUsesPerBuyer} per buyer`,
  ];
  return conditions.filter(Boolean).join(' · ') || 'None';
}

function usesOf({ uses, maxUses }: Offer): string {
  return uses.toLocaleString('en-IN') + (maxUses ? ` of ${maxUses.toLocaleString('en-IN')}` : '');
}

const COLUMNS: Column<Offer>[] = [
  {
    header: 'Offer',
    onPhone: 'lead',
    cell: ({ code, title }) => (
      <strong className={styles.name}>
        {code ?? 'Automatic'} <span>{title}</span>
      </strong>
    ),
  },
  { header: 'Conditions', cell: conditionsOf },
  { header: 'Days', cell: periodOf },
  { header: 'State', cell: ({ state }) => <StateBadge state={state} /> },
  { header: 'Uses', align: 'end', cell: (offer) => <span className="text-nowrap">{usesOf(offer)}</span> },
  { header: 'Sales', align: 'end', cell: ({ sales }) => <Price rupees={sales} /> },
  { header: 'Given Away', align: 'end', cell: ({ discountGiven }) => <Price rupees={discountGiven} /> },
];

export default function OffersPage(): ReactNode {
  const list = useSearchedList({
    topic: 'offers',
    getPage: (query, signal) => callApi(listOffers, { query, signal }),
  });
  const editor = useRowEditor('Offer', (id, close) => (
    <OfferForm offer={list.items.find(({ _id }) => _id === id)} onSaved={close} />
  ));
  const deletion = useRowDeletion(
    'Offer',
    useChange({
      send: ({ id, basedOn }: RowToDelete) => callApi(deleteOffer, { params: { offerId: id }, basedOn }),
      topics: ['offers'],
      failureNotice: true,
    }),
  );
  const actions = actionsColumn(({ _id, code, title }: Offer) => (
    <>
      {editor.editButton(_id, code ?? title)}
      {deletion.button({
        id: _id,
        name: code ?? title,
        basedOn: { code, title },
        note: 'Its orders do not change. To keep its figures, pause it instead.',
      })}
    </>
  ));
  return (
    <>
      <TablePage
        noun="Offers"
        title="Offers"
        searchPlaceholder="Search Offers"
        list={list}
        columns={[...COLUMNS, actions]}
        action={editor.addButton}
        filters={
          <p className="text-body-secondary">
            An offer comes off the cart, after any sale. The figures leave out cancelled and rejected orders.
          </p>
        }
        empty={{
          icon: TicketPercent,
          title: 'No Offers',
          text: 'Give a discount or free delivery, with a code or by itself.',
        }}
      />
      {editor.drawer}
      {deletion.dialog}
    </>
  );
}
