import type { Finding } from '@haat/shared-contracts/releases/overview';
import { SHELL, type ReleaseSlot, type ReleaseWidget } from '@haat/shared-contracts/releases/release-file';
import type { Release } from '../release';

/** One set of releases that some browser would get. */
export interface Composition {
  releases: Release[];
  /** What that browser gets until the change is made. */
  before: Release[];
  /** The listing of each category. */
  listingPaths: string[];
}

export type Violation = Omit<Finding, 'rule'>;

export type Rule = (composition: Composition) => Violation[];

export function shellOf({ releases }: Composition): Release | undefined {
  return releases.find(({ description }) => description.name === SHELL);
}

export function remotesOf({ releases }: Composition): Release[] {
  return releases.filter(({ description }) => description.name !== SHELL);
}

/** Flattens one record of each description into entries, each with its release. */
export function entriesOf<Value>(
  releases: Release[],
  table: (description: Release['description']) => Record<string, Value>,
): { release: Release; name: string; value: Value }[] {
  return releases.flatMap((release) =>
    Object.entries(table(release.description)).map(([name, value]) => ({ release, name, value })),
  );
}

export function slotsOf(releases: Release[]): { release: Release; name: string; value: ReleaseSlot }[] {
  return entriesOf(releases, ({ slots = {} }) => slots);
}

export function widgetsOf(releases: Release[]): { release: Release; widget: ReleaseWidget }[] {
  return releases.flatMap((release) =>
    (release.description.widgets ?? []).map((widget) => ({ release, widget })),
  );
}
