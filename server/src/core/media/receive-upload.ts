import { LIMITS } from '@haat/shared-contracts/limits';
import type { FastifyRequest } from 'fastify';
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { invalid, Refusal } from '../../platform/errors/refusal';

async function saveUpload(request: FastifyRequest, file: string): Promise<void> {
  const missing = invalid('file', 'A picture is required, as the multipart field named file');
  const limits = { fileSize: LIMITS.pictureBytes, fields: 10, fieldSize: 1024 };
  // This fails for a body that is not multipart.
  const part = await request.file({ limits }).catch(() => undefined);
  if (!part) throw missing;
  await pipeline(part.file, createWriteStream(file)).catch((error: NodeJS.ErrnoException) => {
    // Unless the disk failed, the body was cut short.
    throw error.syscall === 'open' || error.syscall === 'write' ? error : missing;
  });
  if (part.file.truncated) {
    throw new Refusal(413, `The picture can be at most ${LIMITS.pictureBytes / 1024 / 1024} MB`);
  }
  if (part.fieldname !== 'file') throw missing;
}

/** Holds the uploaded picture in a temporary file while `work` runs, so uploads that wait their turn take no memory. */
export async function withUploadedFile<Result>(
  request: FastifyRequest,
  work: (file: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(path.join(os.tmpdir(), 'haat-upload-'));
  try {
    const file = path.join(folder, 'picture');
    await saveUpload(request, file);
    return await work(file);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
