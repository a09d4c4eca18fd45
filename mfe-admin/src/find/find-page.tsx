import { callApi } from '@haat/shared-contracts/browser/http';
import { listManagedProducts } from '@haat/shared-contracts/catalog/calls';
import { formatRupees } from '@haat/shared-contracts/money';
import { listOrders } from '@haat/shared-contracts/orders/calls';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { editProductPath, editUserPath, manageOrderPath, PATHS } from '@haat/shared-contracts/paths';
import { listUsers } from '@haat/shared-contracts/users/calls';
import { SearchBox } from '@haat/shared-ui/controls/search-box';
import { Page } from '@haat/shared-ui/layout/page';
import { StatusBadge } from '@haat/shared-ui/orders/status-badge';
import type { ReactNode } from 'react';
import { useSearch } from '../tables/use-searched-list';
import { FoundList } from './found-list';

export default function FindPage(): ReactNode {
  const { text, setText, query: q } = useSearch();
  return (
    <Page
      title="Find Anything"
      description="Orders by id, buyer, mobile or tracking number, products by title or SKU, and buyers by name or e-mail."
      width="medium"
    >
      <SearchBox placeholder="Search Orders, Products and Buyers" value={text} onChange={setText} />
      {q && (
        <div className="d-grid gap-3 mt-3">
          <FoundList
            title="Orders"
            topic="orders"
            q={q}
            allPath={PATHS.manageOrders}
            find={(request) => callApi(listOrders, request)}
            describe={(order) => ({
              path: manageOrderPath(order._id),
              name: `${orderReference(order._id)} · ${order.orderBy.username}`,
              detail: [order.shippingAddress.mobile, order.trackingNumber, formatRupees(order.grandTotal)]
                .filter(Boolean)
                .join(' · '),
              mark: <StatusBadge status={order.orderStatus} />,
            })}
          />
          <FoundList
            title="Products"
            topic="products"
            q={q}
            allPath={PATHS.manageProducts}
            find={({ query, signal }) =>
              callApi(listManagedProducts, { query: { ...query, sort: 'newest' }, signal })
            }
            describe={({ _id, title, brand, price, quantity }) => ({
              path: editProductPath(_id),
              name: title,
              detail: `${brand} · ${formatRupees(price)} · ${quantity} in stock`,
            })}
          />
          <FoundList
            title="Buyers"
            topic="users"
            q={q}
            allPath={PATHS.manageUsers}
            find={(request) => callApi(listUsers, request)}
            describe={({ _id, username, email }) => ({
              path: editUserPath(_id),
              name: username,
              detail: email,
            })}
          />
        </div>
      )}
    </Page>
  );
}
