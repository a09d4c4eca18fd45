import path from 'node:path';
import { notFound } from '../../platform/errors/refusal';
import { IMMUTABLE } from '../../platform/http/immutable';
import { route } from '../../platform/routing/route';
import { fileKey } from './release';
import { readReleaseFile } from './release-files';

const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

export const releaseFileRoutes = [
  route(
    {
      method: 'GET',
      path: '/bundles/:bundle/*',
      access: 'public',
      summary: 'A file of any release of a bundle',
    },
    async ({ runtime, request, reply }) => {
      const { bundle, '*': name } = request.params as { bundle: string; '*': string };
      // A build that was not made by the preset may list its source maps among its files.
      if (/\.map(\.br|\.gz)?$/i.test(name)) throw notFound('file');
      const file = await readReleaseFile(
        runtime.files,
        fileKey(bundle, name),
        request.headers['accept-encoding'],
      );
      if (!file) throw notFound('file');
      reply.type(CONTENT_TYPES[path.extname(name)] ?? 'application/octet-stream');
      reply.headers({ 'cache-control': IMMUTABLE, vary: 'accept-encoding' });
      // Opened as a page, an uploaded SVG must not run on the shop's origin.
      reply.header('content-security-policy', "default-src 'none'; sandbox");
      if (file.encoding) reply.header('content-encoding', file.encoding);
      return file.content;
    },
    { precompressed: true },
  ),
];
