import { wholeNumber } from '@haat/shared-contracts/api/input-fields';
import { object } from 'yup';
import { route } from '../../platform/routing/route';
import { changeTo, checkChange } from './check-change';
import { allow } from './deploy-tokens';
import { filesMatchTheirHashes } from './gate/files-match-their-hashes';
import { refuseOn } from './gate/gate';
import { readLineup } from './live-releases';
import { listBundles } from './overview';
import { promote } from './promote';
import { prune } from './prune';
import { readUpload, uploadSchema } from './read-upload';
import { registerRelease } from './register-release';
import { fileUrl, nameOf } from './release';
import { RELEASE_LIMITS } from './release-schema';
import { countReports, reportsSchema } from './reports';
import { bundleParam, releaseId } from './request-fields';
import { rollBack } from './roll-back';

const changesLive = { method: 'POST', access: 'releaser', params: bundleParam } as const;
const takesBuild = { ...changesLive, body: uploadSchema, bodyLimit: RELEASE_LIMITS.uploadBytes } as const;

export const releaseRoutes = [
  route(
    {
      method: 'GET',
      path: '/api/releases/live',
      access: 'public',
      summary: "Each bundle's live release",
    },
    async ({ runtime }) => {
      const entries = (await readLineup(runtime.db)).live.map(
        (release) =>
          [
            release.description.name,
            { id: release.id, entry: fileUrl(release, release.description.entry) },
          ] as const,
      );
      return { msg: 'Live releases', data: Object.fromEntries(entries) };
    },
  ),
  route(
    {
      method: 'POST',
      path: '/api/releases/reports',
      access: 'public',
      rateLimit: { what: 'reports', minutes: 1, counts: 'both', perNetwork: 300, perProcess: true },
      summary: 'Count the releases that a page used, and those that failed in it',
      body: reportsSchema,
    },
    async ({ runtime, body }) => {
      await countReports(runtime.db, body);
      return { msg: 'Counted', data: null };
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/releases',
      access: 'releaser',
      summary: "The releases, failure counts and history of the caller's bundles",
    },
    async ({ runtime, caller }) => ({
      msg: 'Releases',
      data: await listBundles(runtime.db, caller.bundle),
    }),
  ),
  route(
    {
      ...takesBuild,
      path: '/api/releases/:bundle/check',
      summary: 'Put a build through the gate, and store nothing',
    },
    async ({ runtime, caller, params, body }) => {
      allow(caller, params.bundle, 'publish');
      const { release, read } = readUpload(runtime.settings, params.bundle, body);
      refuseOn([
        ...(await filesMatchTheirHashes(release, read)),
        ...(await checkChange(runtime.db, changeTo([release]))),
      ]);
      return { msg: `${nameOf(release)} passes the gate.`, data: { id: release.id } };
    },
  ),
  route(
    {
      ...takesBuild,
      path: '/api/releases/:bundle/publish',
      summary: 'Store a build as a release, without making it live',
    },
    async ({ runtime, caller, params, body }) => {
      allow(caller, params.bundle, 'publish');
      const build = readUpload(runtime.settings, params.bundle, body);
      const isNew = await registerRelease(runtime, build, caller.actor);
      return {
        msg: `${nameOf(build.release)} is ${isNew ? '' : 'already '}published.`,
        data: { id: build.release.id },
      };
    },
  ),
  route(
    {
      ...changesLive,
      path: '/api/releases/:bundle/promote',
      summary: 'Make a release live, or a canary, if the gate agrees',
      body: object({
        id: releaseId('id').required('id is required'),
        // An empty value is refused, where a form's would count as left out and so mean every browser.
        canary: wholeNumber('canary', 1, 100).transform((value: unknown, sent: unknown) => value ?? sent),
        expect: releaseId('expect'),
      }),
    },
    async ({ runtime, caller, params: { bundle }, body }) => {
      allow(caller, bundle, 'change');
      return { msg: await promote(runtime, { bundle, ...body, actor: caller.actor }), data: null };
    },
  ),
  route(
    {
      ...changesLive,
      path: '/api/releases/:bundle/rollback',
      summary: "Undo a bundle's latest change, if the gate agrees",
      body: object({ expect: releaseId('expect') }),
    },
    async ({ runtime, caller, params: { bundle }, body }) => {
      allow(caller, bundle, 'change');
      return { msg: await rollBack(runtime, { bundle, ...body, actor: caller.actor }), data: null };
    },
  ),
  route(
    {
      ...changesLive,
      path: '/api/releases/:bundle/prune',
      summary: 'Remove the releases that have long been unused',
      body: object({ days: wholeNumber('days', 0, 3650).default(30) }),
    },
    async ({ runtime, caller, params: { bundle }, body }) => {
      allow(caller, bundle, 'change');
      const removed = await prune(runtime, bundle, body.days, caller.actor);
      return { msg: `Releases of ${bundle} removed: ${removed.length}.`, data: { removed } };
    },
  ),
];
