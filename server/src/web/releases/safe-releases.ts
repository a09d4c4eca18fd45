import { SHELL } from '@haat/shared-contracts/releases/release-file';
import type { Db } from '../../platform/database/tables';
import { readBuiltInIds } from './built-in-ids';
import { changeTo } from './check-change';
import { applyChange } from './gate/gate';
import { findRelease } from './live-releases';
import type { Release } from './release';

/** For the Releases page: the two bundles that draw it are Haat's own builds, whatever their teams have released. */
export async function withBuiltInAdmin(db: Db, releases: Release[]): Promise<Release[]> {
  const builtIn = await Promise.all((await readBuiltInIds(db)).map((id) => findRelease(db, id)));
  const wanted = builtIn
    .filter((release) => release !== undefined)
    .filter(({ description }) => [SHELL, 'mfe-admin'].includes(description.name));
  return applyChange(releases, changeTo(wanted));
}
