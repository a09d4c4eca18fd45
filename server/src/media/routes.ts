import { LIMITS } from '@haat/shared-contracts/limits';
import type { FastifyRequest } from 'fastify';
import { IMMUTABLE } from '../http/immutable';
import { invalid, notFound, Refusal } from '../http/refusal';
import { route } from '../http/route';
import { readPicture, storePicture } from './pictures';
import { reEncode } from './re-encode';
import { copyAt, readCopy } from './resized';
import { urlReply } from '../openapi/reply-parts';

async function readUpload(request: FastifyRequest): Promise<Buffer> {
  try {
    const part = await request.file({
      limits: { fileSize: LIMITS.pictureBytes, fields: 10, fieldSize: 1024 },
    });
    const upload = await part?.toBuffer();
    if (upload && part?.fieldname === 'file') return upload;
  } catch (error) {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError) {
      throw new Refusal(413, `The picture can be at most ${LIMITS.pictureBytes / 1024 / 1024} MB`);
    }
    // Anything else is a body that is not multipart, or that was cut short.
  }
  throw invalid('file', 'A picture is required, as the multipart field named file');
}

export const mediaRoutes = [
  route({
    method: 'POST',
    path: '/api/media',
    access: 'user',
    summary: 'Stores a picture, and answers its URL',
    answers: urlReply,
    multipart: true,
    async handle({ shop, request }) {
      const url = await storePicture(shop.files, await reEncode(await readUpload(request)));
      return { msg: 'Your picture has been uploaded', data: { url } };
    },
  }),
  route({
    method: 'GET',
    path: '/media/*',
    access: 'public',
    summary: 'An uploaded picture, or a smaller copy of it',
    precompressed: true,
    async handle({ shop, request, reply }) {
      const url = `/media/${(request.params as { '*': string })['*']}`;
      const copy = copyAt(url);
      const picture = await (copy ? readCopy(shop.files, copy) : readPicture(shop.files, url));
      if (!picture) throw notFound('picture');
      reply
        .type(`image/${copy?.format ?? 'webp'}`)
        .header('cache-control', IMMUTABLE)
        .header('cross-origin-resource-policy', 'cross-origin');
      return picture;
    },
  }),
];
