import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import type { ApiCall, DataOf, PartOf } from '@haat/shared-contracts/api/call';
import { urlOf, type UrlInput } from '@haat/shared-contracts/api/call-input';
import type { Reply } from '@haat/shared-contracts/api/protocol';
import { RELEASE_LIMITS, type Upload } from '@haat/shared-contracts/releases/inputs';
import { RELEASE_FILE, SOURCE_MAPS_FILE } from '@haat/shared-contracts/releases/release-file';
import axios from 'axios';
import { causeOf, OperatorError } from '../../platform/errors/operator-error';
import { readIfThere } from '../../platform/files/folder-store';
import type { Environment } from '../../platform/runtime/settings';
import { withCopyNames } from '../../web/releases/release-files';
import { parseReleaseFile } from '../../web/releases/release-schema';

const TIMEOUT_MS = 120_000;

export function shopUrl(env: Environment): string {
  const url = env.HAAT_URL?.trim() ?? '';
  if (/^https?:\/\//.test(url) && URL.canParse(url)) return url;
  throw new OperatorError("Set HAAT_URL to the shop's address, such as https://shop.example.in.");
}

/** The body's values are sent as they were typed, and the shop checks them. */
export type ShopInput<Call extends ApiCall> = UrlInput<Call> & {
  body?: Partial<Record<keyof PartOf<Call, 'body'>, unknown>>;
};

/** Calls the shop's release API with the deploy token. A refusal becomes the command's error. */
export async function callShop<Call extends ApiCall>(
  env: Environment,
  call: Call,
  input: ShopInput<Call>,
): Promise<Reply<DataOf<Call>>> {
  const baseURL = shopUrl(env);
  const token = env.HAAT_DEPLOY_TOKEN?.trim();
  if (!token) throw new OperatorError('Set HAAT_DEPLOY_TOKEN to a token from `haat release token NAME`.');
  const reply = await axios
    .request<Partial<Reply<unknown>> | null>({
      baseURL,
      url: urlOf(call, input),
      method: call.method,
      params: input.query,
      data: input.body,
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
  return reply.data as Reply<DataOf<Call>>;
}

/** Undefined outside a git repository, or without git. */
export function commitAt(folder: string): Promise<string | undefined> {
  return promisify(execFile)('git', ['rev-parse', 'HEAD'], { cwd: folder }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}

/** Takes a `dist/` or the bundle's folder. With a base URL the files stay on that host, and are not sent. */
export async function readBuild(
  folder: string,
  baseUrl?: string,
): Promise<{ params: { bundle: string }; body: Upload }> {
  const dist = (await readIfThere(path.join(folder, RELEASE_FILE))) ? folder : path.join(folder, 'dist');
  const release = await readFile(path.join(dist, RELEASE_FILE), 'utf8').catch(() => {
    throw new OperatorError(
      `${folder} has no ${RELEASE_FILE}, so build the bundle and name its dist/ folder.`,
    );
  });
  const description = parseReleaseFile(release);
  const params = { bundle: description.name };
  const sourceMaps = (await readIfThere(path.join(dist, '..', SOURCE_MAPS_FILE)))?.toString('base64');
  if (baseUrl !== undefined) {
    const hosted = { ...description, baseUrl: baseUrl.replace(/\/*$/, '/') };
    return { params, body: { release: JSON.stringify(hosted), files: {}, sourceMaps } };
  }
  const files: Record<string, string> = {};
  for (const name of Object.keys(description.files).flatMap(withCopyNames)) {
    const content = await readIfThere(path.join(dist, name));
    if (content) files[name] = content.toString('base64');
  }
  // The server would close the connection while this was still sending, and its reply would be lost.
  if (
    Object.values(files).reduce(
      (sum, content) => sum + content.length,
      release.length + (sourceMaps?.length ?? 0),
    ) > RELEASE_LIMITS.uploadBytes
  ) {
    throw new OperatorError(
      `An upload can be at most ${RELEASE_LIMITS.uploadBytes / 2 ** 20} MB, so make the bundle smaller.`,
    );
  }
  return { params, body: { release, files, sourceMaps } };
}
