import { array, mixed, object } from 'yup';
import { defineCall } from '../api/call';
import { wholeNumber } from '../api/input-fields';
import { text } from '../api/reply-fields';
import {
  bundleParam,
  previewSchema,
  promotionSchema,
  RELEASE_LIMITS,
  reportsSchema,
  rollbackSchema,
  uploadSchema,
} from './inputs';
import { bundleOverviewSchema, previewLinkSchema } from './overview';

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
