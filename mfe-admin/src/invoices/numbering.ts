import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import { getNumbering } from '@haat/shared-contracts/invoices/calls';
import type { Numbering } from '@haat/shared-contracts/invoices/documents';
import { useMay } from '../use-may';

export function useNumbering(): UseQueryResult<Numbering | null> {
  const may = useMay();
  return useQuery({
    queryKey: ['documents', 'mfe-admin', 'numbering'],
    queryFn: async ({ signal }) => (await callApi(getNumbering, { signal }))?.data ?? null,
    enabled: may(getNumbering),
  });
}

/** After a restore, documents wait until the merchant confirms the next numbers. */
export function needsConfirming({ unconfirmed, waitingOrders }: Numbering): boolean {
  return unconfirmed.length > 0 || waitingOrders > 0;
}
