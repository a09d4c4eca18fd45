/** Records the mail's status for the dashboard. A failure to record it is ignored, so that it cannot affect the mail. */

import type { Db } from '../../platform/database/tables';
import { failureColumns, readJob, updateJob } from '../../platform/monitoring/background-jobs';
import { describeMailError } from './describe-mail-error';
import { UnacknowledgedMail } from './smtp-transport';
import { retryPolicyFor } from './transports';

/** A buyer's mistyped address is no failure of the shop's, and an unacknowledged mail has probably arrived. */
export async function noteMailFailed(db: Db, error: unknown): Promise<void> {
  if (error instanceof UnacknowledgedMail || retryPolicyFor(error) === 'never') return;
  await updateJob(db, 'mail', failureColumns(describeMailError(error))).catch(() => undefined);
}

/** It reads first, so that an ordinary mail costs no write. */
export async function noteMailSent(db: Db): Promise<void> {
  await readJob(db, 'mail')
    .then(({ failure }) => (failure ? updateJob(db, 'mail', { failure: '' }) : undefined))
    .catch(() => undefined);
}
