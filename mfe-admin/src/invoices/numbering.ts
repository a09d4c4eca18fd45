import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsUser } from '@haat/shared-contracts/browser/http';
import { useQuery, type UseQueryResult } from '@haat/shared-contracts/browser/query';
import type { Numbering } from '@haat/shared-contracts/invoices/documents';

export const NUMBERING_URL = '/api/documents/numbering';

export function useNumbering(): UseQueryResult<Numbering | null> {
  return useQuery({
    queryKey: ['documents', 'mfe-admin', 'numbering'],
    queryFn: async ({ signal }) =>
      (await callAsUser<Reply<Numbering>>({ url: NUMBERING_URL, signal }))?.data ?? null,
  });
}

/** After a restore, documents wait until the merchant confirms the next numbers. */
export function needsConfirming({ unconfirmed, waitingOrders }: Numbering): boolean {
  return unconfirmed.length > 0 || waitingOrders > 0;
}
