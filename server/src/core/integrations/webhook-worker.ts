import { setMaxListeners } from 'node:events';
import { DAY_MS } from '../../platform/database/india-time';
import type { Db } from '../../platform/database/tables';
import { repeatUntilStopped } from '../../platform/runtime/repeat';
import { sendDueMessages } from './send-webhook';

const POLL_EVERY_MS = 500;
const SWEEP_EVERY_MS = 60 * 60_000;
const KEEP_LOG_MS = 30 * DAY_MS;

/**
 * Sends the webhooks' outbox in the background. Each webhook has its own turn, so a slow one holds up no other.
 * Returns the function that stops it.
 */
export function startWebhookWorker(db: Db, onError: (error: unknown) => void): () => Promise<void> {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const sending = new Map<string, Promise<void>>();
  let [sweepAt, failing] = [0, false];

  function fail(error: unknown): void {
    if (!failing && !stop.signal.aborted) onError(error);
    failing = true;
  }

  async function poll(): Promise<void> {
    for (const webhook of await db.selectFrom('webhooks').selectAll().execute()) {
      if (sending.has(webhook.id)) continue;
      const turn = sendDueMessages(db, webhook, stop.signal).catch(fail);
      sending.set(
        webhook.id,
        turn.finally(() => sending.delete(webhook.id)),
      );
    }
    if (Date.now() < sweepAt) return;
    await db
      .deleteFrom('webhook_outbox')
      .where('created_at', '<', Date.now() - KEEP_LOG_MS)
      .execute();
    [sweepAt, failing] = [Date.now() + SWEEP_EVERY_MS, false];
  }

  const stopPolling = repeatUntilStopped(POLL_EVERY_MS, poll, fail);
  return async () => {
    stop.abort();
    await stopPolling();
    await Promise.all(sending.values());
  };
}
