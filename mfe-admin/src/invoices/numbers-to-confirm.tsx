import { Link } from '@haat/shared-contracts/browser/router';
import { PATHS } from '@haat/shared-contracts/paths';
import type { ReactNode } from 'react';
import { needsConfirming, useNumbering } from './numbering';

/** Takes no room unless documents wait after a restore, and the user may confirm their numbers. */
export function NumbersToConfirm(): ReactNode {
  const { data } = useNumbering();
  if (!data || !needsConfirming(data)) return null;
  return (
    <p role="note" className="alert alert-warning">
      The shop was restored from a backup, so invoices and credit notes wait until you{' '}
      <Link to={PATHS.invoices}>confirm the next numbers</Link>.
    </p>
  );
}
