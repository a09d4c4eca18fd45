import { SHEET_LIMITS } from '@haat/shared-contracts/imports/columns';
import type { ImportOptions } from '@haat/shared-contracts/imports/import-job';
import type { FastifyRequest } from 'fastify';
import { newId } from '../../platform/database/ids';
import type { Row } from '../../platform/database/tables';
import { invalid, Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { requireRoomForRun, STOPPED, updateRun } from './jobs';

const HOUR_MS = 60 * 60_000;
export const UPLOAD_KEPT_MS = 24 * HOUR_MS;
/** What a multipart body may hold beside the file. */
const WRAPPING_BYTES = 64 * 1024;
const NAME_LENGTH = 200;

export function tooLarge(maxBytes: number = SHEET_LIMITS.bytes): string {
  return `A spreadsheet can be at most ${maxBytes / 2 ** 20} MB`;
}

export interface Upload {
  name: string;
  content: Buffer;
}

export function uploadKey(id: string): string {
  return `imports/${id}`;
}

export async function readUpload(
  request: FastifyRequest,
  maxBytes: number = SHEET_LIMITS.bytes,
): Promise<Upload> {
  if (Number(request.headers['content-length']) > maxBytes + WRAPPING_BYTES) {
    throw new Refusal(413, tooLarge(maxBytes));
  }
  try {
    const part = await request.file({
      limits: { fileSize: maxBytes, fields: 10, fieldSize: 1024 },
    });
    const content = await part?.toBuffer();
    // `toBuffer` misses the cut when the limit falls between two chunks.
    if (part?.file.truncated) throw new request.server.multipartErrors.RequestFileTooLargeError();
    if (content && part?.fieldname === 'file') {
      const name = (part.filename ?? '').slice(0, NAME_LENGTH).replace(/[\p{Cc}\p{Cs}]/gu, '');
      return { name: name || 'Spreadsheet', content };
    }
  } catch (error) {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError)
      throw new Refusal(413, tooLarge(maxBytes));
    // Anything else is a body that is not multipart, or that was cut short.
  }
  throw invalid('file', 'A spreadsheet is required, as the multipart field named file');
}

/** The row is written before the file, so the clean-up can find every stored file. */
export async function createImport(
  { db, dialect, files }: Runtime,
  upload: Upload,
  actorId: string,
  options: ImportOptions = {},
): Promise<Row<'imports'>> {
  const now = Date.now();
  const job = await db.transaction().execute(async (trx) => {
    await dialect.lock(trx, 'import-runs');
    await requireRoomForRun(trx);
    return trx
      .insertInto('imports')
      .values({
        id: newId(),
        file_name: upload.name,
        actor_id: actorId,
        options: JSON.stringify(options),
        status: 'checking',
        run: 1,
        created_at: now,
        heard_at: now,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
  try {
    await files.write(uploadKey(job.id), upload.content);
  } catch (error) {
    await updateRun(db, job, { status: 'failed', failure: STOPPED });
    throw error;
  }
  return job;
}

export async function removeOldUploads({ db, files }: Runtime): Promise<void> {
  const old = await db
    .selectFrom('imports')
    .select('id')
    .where('heard_at', '<', Date.now() - UPLOAD_KEPT_MS)
    .execute();
  for (const { id } of old) {
    await files.remove(uploadKey(id));
    await db.deleteFrom('imports').where('id', '=', id).execute();
  }
}

/** Removes expired uploads now, and again once the current one has expired. */
export async function tidyUploads(runtime: Runtime): Promise<void> {
  await removeOldUploads(runtime);
  // What this misses, the next upload removes.
  setTimeout(() => void removeOldUploads(runtime).catch(() => undefined), UPLOAD_KEPT_MS + HOUR_MS).unref();
}
