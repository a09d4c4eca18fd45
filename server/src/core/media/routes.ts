import * as calls from '@haat/shared-contracts/media/calls';
import { notFound } from '../../platform/errors/refusal';
import { IMMUTABLE } from '../../platform/http/immutable';
import { route } from '../../platform/routing/route';
import { notePictureUse, queueCopies } from './copies-ahead';
import { readPicture, storeUpload } from './pictures';
import { LONGEST_SIDE, reEncode } from './re-encode';
import { withUploadedFile } from './receive-upload';
import { parseCopyUrl, readCopy } from './resized';

export const mediaRoutes = [
  route(calls.uploadMedia, async ({ runtime, caller, query, request }) => {
    const side = LONGEST_SIDE[query.use ?? (caller.isAdmin ? 'product' : 'avatar')];
    const webp = await withUploadedFile(request, (file) => reEncode(file, side, caller._id));
    const url = await storeUpload(runtime, webp, caller._id);
    notePictureUse();
    if (caller.isAdmin && side === LONGEST_SIDE.product) await queueCopies(runtime.db, url);
    return { msg: 'Your picture has been uploaded', data: { url } };
  }),
  route(
    {
      method: 'GET',
      path: '/media/*',
      access: 'public',
      summary: 'An uploaded picture, or a smaller copy of it',
    },
    async ({ runtime, request, reply }) => {
      const url = `/media/${(request.params as { '*': string })['*']}`;
      const copy = parseCopyUrl(url);
      notePictureUse();
      const picture = await (copy ? readCopy(runtime.files, copy) : readPicture(runtime.files, url));
      if (!picture) throw notFound('picture');
      reply
        .type(`image/${copy?.format ?? 'webp'}`)
        .header('cache-control', IMMUTABLE)
        .header('cross-origin-resource-policy', 'cross-origin');
      return picture;
    },
    { precompressed: true },
  ),
];
