import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Reply } from '@haat/shared-contracts/api/protocol';
import { RELEASE_FILE } from '@haat/shared-contracts/releases/release-file';
import axios from 'axios';
import { readIfThere } from '../../platform/files/folder-store';
import { parseReleaseFile, RELEASE_LIMITS } from '../../web/releases/release-schema';
import { causeOf, OperatorError } from '../../platform/errors/operator-error';
import type { Environment } from '../../platform/runtime/settings';

const TIMEOUT_MS = 120_000;

export function shopUrl(env: Environment): string {
  const url = env.HAAT_URL?.trim() ?? '';
  if (/^https?:\/\//.test(url) && URL.canParse(url)) return url;
  throw new OperatorError("Set HAAT_URL to the shop's address, such as https://shop.example.in.");
}

/** Calls the shop's release API with the deploy token. A refusal becomes the command's error. */
export async function callShop<Data>(env: Environment, url: string, data?: object): Promise<Reply<Data>> {
  const baseURL = shopUrl(env);
  const token = env.HAAT_DEPLOY_TOKEN?.trim();
  if (!token) throw new OperatorError('Set HAAT_DEPLOY_TOKEN to a token from `haat release token NAME`.');
  const reply = await axios
    .request<Partial<Reply<Data>> | null>({
      baseURL,
      url: `/api/releases${url}`,
      method: data ? 'POST' : 'GET',
      data,
      headers: { authorization: `Bearer ${token}` },
      timeout: TIMEOUT_MS,
      maxRedirects: 0,
      validateStatus: null,
    })
    .catch((error: unknown) => {
      throw new OperatorError(
        `The shop cannot be reached (${causeOf(error)}), so check HAAT_URL and try again.`,
      );
    });
  if (typeof reply.data?.msg !== 'string') {
    throw new OperatorError(`HAAT_URL answered ${reply.status}, and not as Haat does, so check the address.`);
  }
  if (reply.status >= 300) throw new OperatorError(reply.data.msg);
  return reply.data as Reply<Data>;
}

export interface Upload {
  bundle: string;
  body: { release: string; files: Record<string, string> };
}

/** Takes a `dist/` or the bundle's folder. With a base URL the files stay on that host, and are not sent. */
export async function readBuild(folder: string, baseUrl?: string): Promise<Upload> {
  const dist = (await readIfThere(path.join(folder, RELEASE_FILE))) ? folder : path.join(folder, 'dist');
  const release = await readFile(path.join(dist, RELEASE_FILE), 'utf8').catch(() => {
    throw new OperatorError(
      `${folder} has no ${RELEASE_FILE}, so build the bundle and name its dist/ folder.`,
    );
  });
  const description = parseReleaseFile(release);
  const bundle = description.name;
  if (baseUrl !== undefined) {
    const hosted = { ...description, baseUrl: baseUrl.replace(/\/*$/, '/') };
    return { bundle, body: { release: JSON.stringify(hosted), files: {} } };
  }
  const files: Record<string, string> = {};
  for (const name of Object.keys(description.files).flatMap((file) => [file, `${file}.br`, `${file}.gz`])) {
    const content = await readIfThere(path.join(dist, name));
    if (content) files[name] = content.toString('base64');
  }
  // The server would close the connection while this was still sending, which hides its answer.
  if (
    Object.values(files).reduce((sum, content) => sum + content.length, release.length) >
    RELEASE_LIMITS.uploadBytes
  ) {
    throw new OperatorError(
      `An upload can be at most ${RELEASE_LIMITS.uploadBytes / 2 ** 20} MB, so make the bundle smaller.`,
    );
  }
  return { bundle, body: { release, files } };
}
