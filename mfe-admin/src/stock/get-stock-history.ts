import { callApi } from '@haat/shared-contracts/browser/http';
import { listStockHistory } from '@haat/shared-contracts/catalog/calls';
import type { StockEntry } from '@haat/shared-contracts/catalog/stock';
import { usePagedList, type PagedList } from '@haat/shared-ui/lists/use-paged-list';

const PAGE_SIZE = 50;

export function useStockHistory(productId: string): PagedList<StockEntry> {
  return usePagedList({
    queryKey: ['products', 'mfe-admin', 'stock', productId],
    getPage: (cursor, signal) =>
      callApi(listStockHistory, { params: { productId }, query: { limit: PAGE_SIZE, cursor }, signal }),
    failureNotice: 'Unable to load the stock history',
  });
}
