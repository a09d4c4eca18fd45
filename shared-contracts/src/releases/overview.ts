/** What the release calls send. `haat release` and the Releases page both read these. */

import { array, number, object, type InferType } from 'yup';
import { count, entity, flag, instant, text } from '../api/reply-fields';

const releaseSummarySchema = entity(
  'ReleaseSummary',
  object({
    id: text,
    publishedAt: instant,
    weightKb: number().defined().meta({ description: 'KB of brotli.' }),
    baseUrl: text.nullable().meta({ description: 'Set when a team hosts the files itself.' }),
    uses: count.meta({ description: 'The page loads that needed it.' }),
    loadFailures: count,
    renderFailures: count,
    commit: text
      .nullable()
      .meta({ description: 'Null for a built-in release, or if its publisher gave none.' }),
    errorGroups: count.meta({ description: 'How many different errors browsers have reported.' }),
  }),
);
export type ReleaseSummary = InferType<typeof releaseSummarySchema>;

export const errorGroupSchema = entity(
  'ErrorGroup',
  object({
    key: text,
    message: text,
    place: text.nullable().meta({
      description:
        'Such as src/page.tsx:12. Without a source map it is the built file, and without a stack null.',
    }),
    count,
    lastSeenAt: instant,
  }),
);
export type ErrorGroup = InferType<typeof errorGroupSchema>;

const releaseChangeSchema = entity(
  'ReleaseChange',
  object({
    action: text.oneOf(['built-in', 'promote', 'canary', 'withdraw', 'rollback', 'disable'] as const),
    actor: text,
    releaseId: text
      .nullable()
      .meta({ description: 'The release put in place. Null if the bundle was left with none.' }),
    previousId: text.nullable().meta({ description: 'The release that was replaced or withdrawn.' }),
    percent: count.nullable(),
    at: instant,
  }),
);
export type ReleaseChange = InferType<typeof releaseChangeSchema>;
export type ReleaseAction = ReleaseChange['action'];

export const bundleOverviewSchema = entity(
  'BundleOverview',
  object({
    name: text,
    liveId: text.nullable(),
    followsBuiltIn: flag.meta({
      description: 'No team has promoted it yet, so an upgrade of Haat replaces it.',
    }),
    canary: object({ id: text, percent: count }).defined().nullable(),
    releases: array(releaseSummarySchema).defined().meta({ description: 'Newest first, as is the history.' }),
    history: array(releaseChangeSchema).defined(),
  }),
);
export type BundleOverview = InferType<typeof bundleOverviewSchema>;

/** One reason for the gate's refusal. Its 409 carries them as `data.findings`. */
const findingSchema = entity('GateFinding', object({ rule: text, problem: text, remedy: text }));
export type Finding = InferType<typeof findingSchema>;

export const previewLinkSchema = entity(
  'PreviewLink',
  object({
    url: text,
    expiresAt: instant,
    findings: array(findingSchema)
      .defined()
      .meta({ description: 'What the gate would refuse. The link works anyway.' }),
  }),
);
export type PreviewLink = InferType<typeof previewLinkSchema>;
