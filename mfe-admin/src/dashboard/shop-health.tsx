import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { getShopHealth } from '@haat/shared-contracts/dashboard/calls';
import type { Failure, ShopHealth } from '@haat/shared-contracts/dashboard/shop-health';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';
import { useMay } from '../use-may';

/** Long enough for a large shop's backup to finish. */
const LATE_AFTER_MS = 6 * 60 * 60_000;
const PLACES = { 'data-folder': 'the server’s data folder', s3: 'the S3 store' };

/** Undefined while it loads, and for an accountant, who may not make the call. */
export function useShopHealth(): ShopHealth | undefined {
  const may = useMay();
  const query = useQuery({
    queryKey: ['settings', 'mfe-admin', 'health'],
    queryFn: async ({ signal }) => (await callApi(getShopHealth, { signal }))?.data ?? null,
    enabled: may(getShopHealth),
  });
  return query.data ?? undefined;
}

function formatIndiaTime(instant: string): string {
  return new Date(instant).toLocaleString('en-IN', {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone: 'Asia/Kolkata',
  });
}

function FailureAlert({
  title,
  failure,
  children,
}: {
  title: string;
  failure: Failure;
  children: string;
}): ReactNode {
  if (!failure) return null;
  return (
    <p role="alert" className="alert alert-danger text-break">
      <strong>{title}</strong> {children}
      <small className="d-block mt-1">
        {formatIndiaTime(failure.at)}: {failure.cause}
      </small>
    </p>
  );
}

/** Renders nothing unless something is failing or late. */
export function HealthWarnings({ backup, mail, messages }: ShopHealth): ReactNode {
  const late = backup.automatic && !backup.failure && Date.now() - Date.parse(backup.dueAt) > LATE_AFTER_MS;
  return (
    <>
      <FailureAlert title="Backups are failing." failure={backup.failure}>
        Show this to whoever runs the server.
      </FailureAlert>
      {late && (
        <p role="alert" className="alert alert-warning">
          <strong>The backup is late.</strong> It was due on {formatIndiaTime(backup.dueAt)}. If the server
          has just started, it is being made now.
        </p>
      )}
      <FailureAlert title="Mail is failing." failure={mail.failure}>
        Buyers’ mails wait, and are tried again. Show this to whoever runs the server.
      </FailureAlert>
      <FailureAlert title="Messages to mobiles are failing." failure={messages.failure}>
        Check the gateway in Settings.
      </FailureAlert>
    </>
  );
}

export function BackupPanel({ backup: { automatic, place, lastAt, dueAt } }: ShopHealth): ReactNode {
  return (
    <Panel title="Backups">
      <p className="mb-1">
        {lastAt ? (
          <>
            Last made on <strong>{formatIndiaTime(lastAt)}</strong>
          </>
        ) : (
          'No daily backup has been made yet'
        )}
      </p>
      <p className="mb-0 small text-secondary">
        {automatic
          ? `Each is verified, and kept in ${PLACES[place]}. The ${lastAt ? 'next' : 'first'} is due on ${formatIndiaTime(dueAt)}.`
          : 'Daily backups are switched off on this server.'}
      </p>
    </Panel>
  );
}
