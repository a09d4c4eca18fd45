import type { UseQueryResult } from '@haat/shared-contracts/browser/query';
import { Link } from '@haat/shared-contracts/browser/router';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';

interface NotLoadedProps {
  query: UseQueryResult;
  /** The title for when the lookup found nothing. */
  missing: string;
  back: { to: string; label: string };
}

/** Shown in place of an edit form while its record is loading, has failed to load, or does not exist. */
export function NotLoaded({ query, missing, back }: NotLoadedProps): ReactNode {
  if (query.data !== null) return <Waiting query={query} />;
  return (
    <EmptyState
      icon={SearchX}
      title={missing}
      text="The link may be mistyped, or lead to something since deleted."
    >
      <Link to={back.to} className="btn btn-primary">
        {back.label}
      </Link>
    </EmptyState>
  );
}
