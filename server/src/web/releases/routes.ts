import * as calls from '@haat/shared-contracts/releases/calls';
import { route } from '../../platform/routing/route';
import { tryRenderer } from '../page/first-paint/try-renderer';
import { warmRenderers } from '../page/first-paint/warm-renderers';
import { changeTo, checkChange } from './check-change';
import { avoidRelease, chooseReleases } from './choose-releases';
import { requirePermission } from './deploy-tokens';
import { disable } from './disable';
import { listErrorGroups } from './error-groups';
import { filesMatchTheirHashes } from './gate/files-match-their-hashes';
import { refuseOn } from './gate/gate';
import { readLiveReleases, requireRelease } from './live-releases';
import { listBundles } from './overview';
import { promote } from './promote';
import { prune } from './prune';
import { readUpload } from './read-upload';
import { registerRelease } from './register-release';
import { fileUrl, nameOf } from './release';
import { countReports } from './reports';
import { rollBack } from './roll-back';

export const releaseRoutes = [
  route(calls.getLiveReleases, async ({ runtime }) => {
    const entries = (await readLiveReleases(runtime.db)).live.map(
      (release) =>
        [
          release.description.name,
          { id: release.id, entry: fileUrl(release, release.description.entry) },
        ] as const,
    );
    return { msg: 'Live releases', data: Object.fromEntries(entries) };
  }),
  route(calls.listReleaseScreens, async ({ runtime, request, reply }) => {
    const { releases } = await chooseReleases(runtime, request, reply);
    const data = releases.map(({ id, description: { name, routes, slots = {}, widgets = [] } }) => ({
      name,
      releaseId: id,
      routes,
      slots,
      widgets,
    }));
    return { msg: 'Screens', data };
  }),
  route(calls.fallBack, async ({ runtime, body, request, reply }) => ({
    msg: 'Noted',
    data: { reload: await avoidRelease(runtime, request, reply, body.releaseId) },
  })),
  route(calls.listReleaseErrors, async ({ runtime: { db }, caller, params: { bundle }, query }) => {
    requirePermission(caller, bundle, 'publish');
    return {
      msg: 'Errors',
      data: await listErrorGroups(db, (await requireRelease(db, bundle, query.id)).id),
    };
  }),
  route(calls.reportReleases, async ({ runtime, body }) => {
    await countReports(runtime.db, body.reports);
    return { msg: 'Counted', data: null };
  }),
  route(calls.listBundles, async ({ runtime, caller }) => ({
    msg: 'Releases',
    data: await listBundles(runtime.db, caller.bundle),
  })),
  route(calls.checkRelease, async ({ runtime, caller, params, body, request }) => {
    requirePermission(caller, params.bundle, 'publish');
    const { release, read } = readUpload(runtime.settings, params.bundle, body);
    const findings = await filesMatchTheirHashes(release, read);
    if (findings.length === 0) findings.push(...(await tryRenderer(request.server, runtime, release, read)));
    refuseOn([...findings, ...(await checkChange(runtime.db, changeTo([release])))]);
    return { msg: `${nameOf(release)} passes the gate.`, data: { id: release.id } };
  }),
  route(calls.publishRelease, async ({ runtime, caller, params, body }) => {
    requirePermission(caller, params.bundle, 'publish');
    const build = readUpload(runtime.settings, params.bundle, body);
    const isNew = await registerRelease(runtime, build, caller.actor);
    return {
      msg: `${nameOf(build.release)} is ${isNew ? '' : 'already '}published.`,
      data: { id: build.release.id },
    };
  }),
  route(calls.promoteRelease, async ({ runtime, caller, params: { bundle }, body, request }) => {
    requirePermission(caller, bundle, 'change');
    const msg = await promote(runtime, {
      bundle,
      ...body,
      actor: caller.actor,
      tryRenderer: (release, read) => tryRenderer(request.server, runtime, release, read),
      warm: (release) => warmRenderers(request.server, runtime, release),
    });
    return { msg, data: null };
  }),
  route(calls.disableBundle, async ({ runtime, caller, params: { bundle }, body }) => {
    requirePermission(caller, bundle, 'change');
    return { msg: await disable(runtime, { bundle, ...body, actor: caller.actor }), data: null };
  }),
  route(calls.rollBackRelease, async ({ runtime, caller, params: { bundle }, body, request }) => {
    requirePermission(caller, bundle, 'change');
    const msg = await rollBack(runtime, {
      bundle,
      ...body,
      actor: caller.actor,
      warm: (release) => warmRenderers(request.server, runtime, release),
    });
    return { msg, data: null };
  }),
  route(calls.pruneReleases, async ({ runtime, caller, params: { bundle }, body }) => {
    requirePermission(caller, bundle, 'change');
    const removed = await prune(runtime, bundle, body.days, caller.actor);
    return { msg: `Releases of ${bundle} removed: ${removed.length}.`, data: { removed } };
  }),
];
