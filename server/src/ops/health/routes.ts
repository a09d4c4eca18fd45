import { getShopHealth } from '@haat/shared-contracts/dashboard/calls';
import type { Failure, ShopHealth } from '@haat/shared-contracts/dashboard/shop-health';
import { readGateway } from '../../core/messages/gateway';
import { readJob, type JobState } from '../../platform/monitoring/background-jobs';
import { route, type Route } from '../../platform/routing/route';
import type { Runtime } from '../../platform/runtime/runtime';
import { backupDueAt } from '../backup/automatic/schedule';

const iso = (instant: number): string => new Date(instant).toISOString();

function failureOf({ failure, failed_at }: JobState): Failure {
  return failure ? { at: iso(failed_at), cause: failure } : null;
}

async function readShopHealth({ db, settings }: Runtime): Promise<ShopHealth> {
  const backup = await readJob(db, 'backup');
  const gatewayFailure = (await readGateway(db))?.failure;
  return {
    backup: {
      automatic: settings.backups,
      place: settings.s3 ? 's3' : 'data-folder',
      lastAt: backup.succeeded_at > 0 ? iso(backup.succeeded_at) : null,
      dueAt: iso(await backupDueAt(db, backup)),
      // With backups off, nothing would ever clear an old failure.
      failure: settings.backups ? failureOf(backup) : null,
    },
    mail: { failure: failureOf(await readJob(db, 'mail')) },
    messages: { failure: gatewayFailure ? { at: gatewayFailure.at, cause: gatewayFailure.reason } : null },
  };
}

export const shopHealthRoutes: Route[] = [
  route(getShopHealth, async ({ runtime }) => ({
    msg: 'Backups and mail',
    data: await readShopHealth(runtime),
  })),
];
