import type { BundleOverview, Finding } from '@haat/shared-contracts/releases/overview';
import { RELEASE_FILE, SOURCE_MAPS_FILE } from '@haat/shared-contracts/releases/release-file';
import axios from 'axios';
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { FixtureRelease } from './fixture-releases';
import { shopApi } from './shop-api';
import { HAAT, type RunningShop } from './shop-process';

export type ReleaseDesk = Awaited<ReturnType<typeof releaseDesk>>;

interface CommandResult {
  code: number;
  stdout: string;
  stderr: string;
}

export interface ReleaseReply {
  status: number;
  msg: string;
  data: { findings?: Finding[]; url?: string; removed?: string[] } | null;
}

export function uploadOf({ dist, description }: FixtureRelease) {
  const names = Object.keys(description.files).flatMap((name) => [name, `${name}.br`, `${name}.gz`]);
  return {
    release: fs.readFileSync(path.join(dist, RELEASE_FILE), 'utf8'),
    sourceMaps: fs.readFileSync(path.join(dist, '..', SOURCE_MAPS_FILE), 'base64'),
    files: Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(dist, name), 'base64')])),
  };
}

function runRelease(args: string[], env: NodeJS.ProcessEnv): Promise<CommandResult> {
  return new Promise((resolve) => {
    execFile(process.execPath, [HAAT, 'release', ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code) : 0, stdout: stdout.trim(), stderr: stderr.trim() }),
    );
  });
}

/** Releases to a running shop: by the `haat release` command, or more quickly over HTTP as its super admin. */
export async function releaseDesk(shop: RunningShop) {
  const { token: login } = await shopApi(shop).logIn(shop.superAdmin);
  const http = axios.create({
    baseURL: `${shop.url}/api/releases`,
    // No connection is kept, so none is left over from before a restart.
    headers: { 'x-auth-token': login, connection: 'close' },
    validateStatus: null,
  });

  /** As the operator, on the server. */
  const operator = (...args: string[]) => runRelease(args, shop.env);

  /** As a team, which has only the shop's address and its token. */
  const withToken = (token: string, ...args: string[]) =>
    runRelease(args, { HAAT_URL: shop.url, HAAT_DEPLOY_TOKEN: token });

  async function team(bundle: string, ...tokenOptions: string[]) {
    const { stdout: token } = await operator('token', bundle, ...tokenOptions);
    return (...args: string[]) => withToken(token, ...args);
  }

  async function attempt(url: string, body: object = {}): Promise<ReleaseReply> {
    const { status, data } = await http.post(url, body);
    return { status, ...data };
  }

  async function act(url: string, body?: object): Promise<ReleaseReply> {
    const reply = await attempt(url, body);
    if (reply.status !== 200) throw new Error(`${url} got ${reply.status}: ${reply.msg}`);
    return reply;
  }

  const publish = (build: FixtureRelease) => act(`/${build.name}/publish`, uploadOf(build));
  const rollBack = (bundle: string) => act(`/${bundle}/rollback`);
  const bundles = async (): Promise<BundleOverview[]> => (await http.get('')).data.data;
  const overview = async (bundle: string) =>
    (await bundles()).find(({ name }) => name === bundle) as BundleOverview;

  /** Publishes and promotes, to all browsers or to that percentage. */
  async function release(build: FixtureRelease, canary?: number): Promise<void> {
    await publish(build);
    await act(`/${build.name}/promote`, { id: build.id, canary });
  }

  async function liveIds(): Promise<Record<string, string>> {
    const live: Record<string, { id: string }> = (await http.get('/live')).data.data;
    return Object.fromEntries(Object.entries(live).map(([name, { id }]) => [name, id]));
  }

  return { operator, withToken, team, attempt, act, publish, release, rollBack, bundles, overview, liveIds };
}
