import { array, mixed, object } from 'yup';
import { defineCall } from '../api/call';
import { wholeNumber } from '../api/input-fields';
import { flag, text } from '../api/reply-fields';
import type { ReleaseScreens } from './descriptions';
import {
  bundleParam,
  previewSchema,
  promotionSchema,
  RELEASE_LIMITS,
  releaseId,
  reportsSchema,
  rollbackSchema,
  uploadSchema,
} from './inputs';
import { bundleOverviewSchema, errorGroupSchema, previewLinkSchema } from './overview';

const onBundle = { method: 'POST', access: 'releaser', params: bundleParam } as const;
const withBuild = {
  ...onBundle,
  body: uploadSchema,
  bodyLimit: RELEASE_LIMITS.uploadBytes,
  reply: object({ id: text }).defined(),
};

export const getLiveReleases = defineCall({
  method: 'GET',
  path: '/api/releases/live',
  access: 'public',
  summary: "Each bundle's live release",
  reply: mixed<Record<string, { id: string; entry: string }>>()
    .defined()
    .meta({ description: "By bundle: its release's id, and the URL of its entry script." }),
});

export const listReleaseScreens = defineCall({
  method: 'GET',
  path: '/api/releases/screens',
  access: 'public',
  summary: 'The routes, slots and widgets of the releases that this browser gets, in a preview too',
  reply: array(mixed<ReleaseScreens>().defined()).defined(),
});

export const fallBack = defineCall({
  method: 'POST',
  path: '/api/releases/fallback',
  access: 'public',
  rateLimit: { what: 'failures', minutes: 1, counts: 'both', perNetwork: 300, perProcess: true },
  summary: 'Keep this browser off a release that failed in it',
  body: object({ releaseId: releaseId('releaseId').required('releaseId is required') }),
  reply: object({ reload: flag.meta({ description: 'A reload would bring another release.' }) }).defined(),
});

export const reportReleases = defineCall({
  method: 'POST',
  path: '/api/releases/reports',
  access: 'public',
  rateLimit: { what: 'reports', minutes: 1, counts: 'both', perNetwork: 300, perProcess: true },
  summary: 'Count the releases that a page used, and those that failed in it',
  body: reportsSchema,
});

export const listBundles = defineCall({
  method: 'GET',
  path: '/api/releases',
  access: 'releaser',
  summary: "The releases, failure counts and history of the caller's bundles",
  reply: array(bundleOverviewSchema).defined(),
});

export const listReleaseErrors = defineCall({
  method: 'GET',
  path: '/api/releases/:bundle/errors',
  access: 'releaser',
  summary: "A release's errors, grouped by their source line, the most frequent first",
  params: bundleParam,
  query: object({ id: releaseId('id').required('id is required') }),
  reply: array(errorGroupSchema).defined(),
});

export const checkRelease = defineCall({
  ...withBuild,
  path: '/api/releases/:bundle/check',
  summary: 'Put a build through the gate, and store nothing',
});

export const publishRelease = defineCall({
  ...withBuild,
  path: '/api/releases/:bundle/publish',
  summary: 'Store a build as a release, without making it live',
});

export const promoteRelease = defineCall({
  ...onBundle,
  path: '/api/releases/:bundle/promote',
  summary: 'Make a release live, or a canary, if the gate agrees',
  body: promotionSchema,
});

export const rollBackRelease = defineCall({
  ...onBundle,
  path: '/api/releases/:bundle/rollback',
  summary: "Undo a bundle's latest change, if the gate agrees",
  body: rollbackSchema,
});

export const disableBundle = defineCall({
  ...onBundle,
  path: '/api/releases/:bundle/disable',
  summary: 'Take a remote out of the shop, if the gate agrees',
  body: rollbackSchema,
});

export const pruneReleases = defineCall({
  ...onBundle,
  path: '/api/releases/:bundle/prune',
  summary: 'Remove the releases that have long been unused',
  body: object({ days: wholeNumber('days', 0, 3650).default(30) }),
  reply: object({ removed: array(text).defined() }).defined(),
});

export const createPreview = defineCall({
  method: 'POST',
  path: '/api/releases/previews',
  access: 'releaser',
  summary: 'Sign a link that shows the live shop with those releases swapped in',
  body: previewSchema,
  reply: previewLinkSchema,
});
