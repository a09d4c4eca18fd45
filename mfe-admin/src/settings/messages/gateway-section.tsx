import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { useSearchParams } from '@haat/shared-contracts/browser/router';
import { getGateway } from '@haat/shared-contracts/messages/calls';
import { Waiting } from '@haat/shared-ui/states/waiting';
import type { ReactNode } from 'react';
import { GatewayForm } from './gateway-form';
import { GatewayStatus } from './gateway-status';

export const MESSAGES_TAB = 'Messages';

export function GatewaySection(): ReactNode {
  const [params] = useSearchParams();
  const isOpen = params.get('tab') === MESSAGES_TAB;
  const query = useQuery({
    queryKey: ['gateway', 'mfe-admin'],
    queryFn: async ({ signal }) => (await callApi(getGateway, { signal }))?.data ?? null,
    enabled: isOpen,
    gcTime: 0,
  });
  if (query.data === undefined) return isOpen && <Waiting query={query} />;
  return (
    <>
      {query.data && <GatewayStatus gateway={query.data} />}
      <GatewayForm gateway={query.data} />
    </>
  );
}
