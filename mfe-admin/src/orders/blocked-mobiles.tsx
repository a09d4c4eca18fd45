import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { listDeletedBuyerBlocks, unblockBuyer } from '@haat/shared-contracts/orders/calls';
import type { DeletedBuyerBlock } from '@haat/shared-contracts/orders/fulfilment';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useKeepFocus } from '@haat/shared-ui/orders/use-keep-focus';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../confirm-button';
import { useOrderChange } from './change-order';

function BlockRow({ block }: { block: DeletedBuyerBlock }): ReactNode {
  const unblock = useOrderChange('Unable to unblock the mobile number', () =>
    callApi(unblockBuyer, { params: { userId: block._id }, basedOn: { blocked: true } }),
  );
  const mobiles = block.mobiles.join(', ');
  return (
    <li className="d-flex align-items-center justify-content-between gap-2 mt-2">
      <span className="text-break">{mobiles}</span>
      <ConfirmButton
        className="btn-sm"
        aria-label={`Unblock ${mobiles}`}
        busy={unblock.isPending}
        dialog={{
          title: `Unblock ${mobiles}?`,
          text: 'The account has been deleted, so this block cannot be put back.',
          confirmLabel: 'Unblock',
        }}
        onConfirm={() => unblock.mutate()}
      >
        Unblock
      </ConfirmButton>
    </li>
  );
}

/** The mobile numbers that are still blocked after their accounts were deleted. */
export function BlockedMobiles(): ReactNode {
  const { data: blocks } = useQuery({
    queryKey: ['users', 'mfe-admin', 'blocked-mobiles'],
    queryFn: async ({ signal }) => (await callApi(listDeletedBuyerBlocks, { signal }))?.data ?? [],
  });
  useKeepFocus();
  if (!blocks?.length) return null;
  return (
    <div className="my-3">
      <Panel title="Blocked Mobile Numbers">
        <p className="text-body-secondary mb-0">Their accounts were deleted. No order to them is taken.</p>
        <ul className="list-unstyled mb-0">
          {blocks.map((block) => (
            <BlockRow key={block._id} block={block} />
          ))}
        </ul>
      </Panel>
    </div>
  );
}
