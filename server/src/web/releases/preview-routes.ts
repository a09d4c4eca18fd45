import * as calls from '@haat/shared-contracts/releases/calls';
import { recordAudit } from '../../core/audit/record-audit';
import { invalid, Refusal } from '../../platform/errors/refusal';
import { route } from '../../platform/routing/route';
import { changeTo, checkChange } from './check-change';
import { requirePermission } from './deploy-tokens';
import { findRelease } from './live-releases';
import { signPreview } from './previews';
import { nameOf } from './release';

export const previewRoutes = [
  route(calls.createPreview, async ({ runtime, caller, body }) => {
    const releases = await Promise.all(
      body.releases.map(async (id) => {
        const release = await findRelease(runtime.db, id);
        if (!release) throw new Refusal(404, `There is no release ${id}. Publish it first.`);
        requirePermission(caller, release.description.name, 'publish');
        return release;
      }),
    );
    const change = changeTo(releases);
    if (change.size < releases.length)
      throw invalid('releases', 'releases can name only one release of each bundle');
    const expiresAt = Date.now() + body.minutes * 60_000;
    const link = {
      url: `${runtime.settings.publicUrl ?? ''}/preview?token=${await signPreview(runtime.db, releases, expiresAt)}`,
      expiresAt: new Date(expiresAt).toISOString(),
      findings: await checkChange(runtime.db, change),
    };
    // The URL grants access, so it stays out of the audit log.
    await runtime.db.transaction().execute((trx) =>
      recordAudit(trx, caller.actor, {
        action: 'release.preview',
        subjectId: [...change.keys()].join(','),
        summary: `Made a preview link for ${releases.map(nameOf).join(', ')}`,
        after: { releases: body.releases, expiresAt: link.expiresAt },
      }),
    );
    return { msg: 'The preview link is ready.', data: link };
  }),
];
