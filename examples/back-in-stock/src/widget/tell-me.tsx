import { useMutation } from '@haat/shared-contracts/browser/query';
import { useSession } from '@haat/shared-contracts/browser/session';
import { callService } from '@haat/shared-contracts/integrations/call-service';
import { PATHS } from '@haat/shared-contracts/paths';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { bus } from '../bus';
import { SERVICE, type Wanted } from '../protocol';

const LABEL = 'Tell me when it is back in stock';

export default function TellMe({ productId, variantId }: Wanted): ReactNode {
  const { user } = useSession();
  const { pathname, search } = useLocation();
  const ask = useMutation({
    mutationFn: (data: Wanted) => callService(SERVICE, { method: 'PUT', url: 'requests', data }),
    onSuccess: () => bus.send('notice:show', { kind: 'success', text: 'We will let you know' }),
    meta: { failureNotice: true },
  });
  if (!user) {
    return (
      <Link
        to={PATHS.login}
        state={{ returnTo: pathname + search }}
        className="btn btn-outline-primary w-100"
      >
        {LABEL}
      </Link>
    );
  }
  if (ask.isSuccess && ask.variables.variantId === variantId)
    return <p role="status">We will write to {user.email}.</p>;
  return (
    <BusyButton
      variant="outline-primary"
      className="w-100"
      busy={ask.isPending}
      onClick={() => ask.mutate({ productId, variantId })}
    >
      {LABEL}
    </BusyButton>
  );
}
