import type { ListReply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import type { StockEntry } from '@haat/shared-contracts/catalog/manage-products';
import { usePagedList, type PagedList } from '@haat/shared-ui/lists/use-paged-list';

const PAGE_SIZE = 50;

export function useStockHistory(productId: string): PagedList<StockEntry> {
  return usePagedList({
    queryKey: ['products', 'mfe-admin', 'stock', productId],
    getPage: (cursor, signal) =>
      callAsUser<ListReply<StockEntry>>({
        url: `/api/manage/products/${productId}/stock`,
        params: { limit: PAGE_SIZE, cursor },
        signal,
      }),
    failureNotice: 'Unable to load the stock history',
  });
}
