import { startCopyWorker } from '../catalog/linked-pictures/copy-worker';
import { keepCatalogueWarm } from '../catalog/search/live-catalogue';
import { startWebhookWorker } from '../core/integrations/webhook-worker';
import { startOutboxWorker } from '../core/mail/outbox-worker';
import { startCopiesAhead } from '../core/media/copies-ahead';
import { startPictureSweeper } from '../core/media/sweep-pictures';
import { startBackupScheduler } from '../ops/backup/automatic/backup-scheduler';
import { causeOf } from '../platform/errors/operator-error';
import type { Runtime } from '../platform/runtime/runtime';
import { startDailyMail } from '../sales/merchant-mail/queue-merchant-mail';

/** Starts all that a server does besides answering requests. Returns the function that stops it all. */
export function startBackgroundTasks(
  runtime: Runtime,
  publicUrl: string,
  warn: (line: string) => void,
): () => Promise<unknown> {
  const stops = [
    startOutboxWorker(runtime, publicUrl, warn),
    startWebhookWorker(runtime.db, (error) =>
      warn(`Webhooks cannot be sent (${causeOf(error)}). They wait in their outbox.`),
    ),
    startDailyMail(runtime.db, (error) => warn(`The daily mail could not be written (${causeOf(error)}).`)),
    keepCatalogueWarm(runtime, (error) => warn(`The search index is behind (${causeOf(error)}).`)),
    startPictureSweeper(runtime, (error) =>
      warn(`Unused pictures could not be removed (${causeOf(error)}).`),
    ),
    startCopiesAhead(runtime, (error) =>
      warn(`Smaller copies of a picture could not be made (${causeOf(error)}).`),
    ),
    startCopyWorker(runtime, (error) =>
      warn(`Linked pictures cannot be copied (${causeOf(error)}). They wait their turn.`),
    ),
    startBackupScheduler(runtime, warn),
  ];
  return () => Promise.all(stops.map((stop) => stop()));
}
