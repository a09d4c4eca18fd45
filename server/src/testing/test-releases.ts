import { randomBytes } from 'node:crypto';
import type { BundleOverview } from '@haat/shared-contracts/releases/overview';
import type { ReleaseFile } from '@haat/shared-contracts/releases/release-file';
import type { Rule } from '../web/releases/gate/composition';
import { integrityOf } from '../web/releases/gate/files-match-their-hashes';
import { releaseIdOf, type Release } from '../web/releases/release';
import type { TestShop } from './test-shop';

export type MadeUpBuild = ReturnType<typeof madeUpBuild>;

/** A name that no other test in the file uses. */
export const newBundleName = (): string => `mfe-${randomBytes(4).toString('hex')}`;

/** An upload with no build behind it, for the registry's own rules. It has a new entry, and any further files given. */
export function madeUpBuild(
  name: string,
  fields: Partial<ReleaseFile> = {},
  more: Record<string, string> = {},
) {
  const entry = `entry.${randomBytes(8).toString('hex')}.js`;
  const contents = Object.entries({ [entry]: `// ${entry}`, ...more });
  const infoOf = (text: string) => ({
    integrity: integrityOf(text),
    bytes: text.length,
    brotliBytes: text.length,
  });
  const description: ReleaseFile = {
    format: 1,
    name,
    entry,
    styles: [],
    files: Object.fromEntries(contents.map(([file, text]) => [file, infoOf(text)])),
    modules: {},
    routes: [],
    menu: [],
    services: [],
    events: { publishes: {}, subscribes: {}, sends: {}, handles: {} },
    provides: {},
    requires: {},
    contracts: '1.0.0',
    api: '*',
    budgetKb: 10,
    globalCss: [],
    ...fields,
  };
  const release = JSON.stringify(description);
  const files = Object.fromEntries(
    contents.map(([file, text]) => [file, Buffer.from(text).toString('base64')]),
  );
  return { name, id: releaseIdOf(release), description, upload: { release, files } };
}

/** What a gate rule finds wrong with those releases, which replace the ones in `before`. */
export function problemsOf(rule: Rule, releases: Release[], before: Release[] = []): string[] {
  return rule({ releases, before, listingPaths: [] }).map(({ problem }) => problem);
}

/** The release calls, made by the shop's owner. */
export function releaseCalls(shop: TestShop) {
  const post = (url: string, body: unknown = {}) =>
    shop.call(shop.owner, 'POST', `/api/releases/${url}`, body);
  const publish = ({ name, upload }: MadeUpBuild) => post(`${name}/publish`, upload);

  /** Publishes and promotes, to all browsers or to that percentage. */
  async function release(build: MadeUpBuild, canary?: number): Promise<MadeUpBuild> {
    for (const reply of [
      await publish(build),
      await post(`${build.name}/promote`, { id: build.id, canary }),
    ]) {
      if (reply.status !== 200) throw new Error(reply.msg);
    }
    return build;
  }

  async function overview(bundle: string): Promise<BundleOverview> {
    const { data } = await shop.call(shop.owner, 'GET', '/api/releases');
    return data.find(({ name }: BundleOverview) => name === bundle);
  }

  return { post, publish, release, overview };
}
