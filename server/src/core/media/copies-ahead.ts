/** Makes a product picture's smaller copies before a shopper asks. One that is missed is made on first use. */

import { ownPictureHash, type PictureWidth } from '@haat/shared-contracts/media/pictures';
import { EventEmitter } from 'node:events';
import type { Db } from '../../platform/database/tables';
import { repeatUntilStopped } from '../../platform/runtime/repeat';
import type { Runtime } from '../../platform/runtime/runtime';
import { readCopy } from './resized';

/** `queueCopies` wakes the worker. The poll finds what another process has left, and resumes after an error. */
const POLL_EVERY_MS = 5_000;
const waker = new EventEmitter<{ wake: [] }>();

/** Every waiting picture gets a round's widths before any gets the next round's. Cards come first. */
const ROUNDS: PictureWidth[][] = [[480, 320], [96, 192, 640], [720, 960], [1280]];

/** How long after an upload, or a shopper's request for a picture, the shop counts as busy. */
const BUSY_MS = 3_000;
let busyUntil = 0;

/** The later rounds take most of the work, and give way to whoever is using the shop. */
export function notePictureUse(): void {
  busyUntil = Date.now() + BUSY_MS;
}

/** Call it once the picture's file is stored, and outside a transaction. */
export async function queueCopies(db: Db, url: string): Promise<void> {
  await db
    .updateTable('pictures')
    .set({ next_round: 0 })
    .where('hash', '=', ownPictureHash(url) ?? '')
    .execute();
  waker.emit('wake');
}

/** False if no picture is waiting. The round is marked done first, so no two servers do it, and a bad picture is not retried. */
export async function makeNextCopies({ db, files }: Runtime, cardsOnly = false): Promise<boolean> {
  const next = await db
    .selectFrom('pictures')
    .select(['hash', 'next_round'])
    .where('next_round', 'is not', null)
    .orderBy('next_round')
    .limit(1)
    .$narrowType<{ next_round: number }>()
    .executeTakeFirst();
  if (!next || (cardsOnly && next.next_round > 0)) return false;
  const { hash, next_round: round } = next;
  const { numUpdatedRows } = await db
    .updateTable('pictures')
    .set({ next_round: round + 1 < ROUNDS.length ? round + 1 : null })
    .where((eb) => eb.and(next))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return true;
  for (const width of ROUNDS[round] ?? []) await readCopy(files, { hash, width, format: 'avif' });
  return true;
}

/** In a shop that is always busy, each run still does one later round, so every copy is made in the end. */
export async function makeWaitingCopies(runtime: Runtime, stop: AbortSignal): Promise<void> {
  let more = await makeNextCopies(runtime);
  while (more && !stop.aborted) more = await makeNextCopies(runtime, Date.now() < busyUntil);
}

/** It makes one copy at a time, which leaves shoppers the other place in the queue. Returns the function that stops it. */
export function startCopiesAhead(runtime: Runtime, onError: (error: unknown) => void): () => Promise<void> {
  return repeatUntilStopped(POLL_EVERY_MS, (stop) => makeWaitingCopies(runtime, stop), onError, waker);
}
