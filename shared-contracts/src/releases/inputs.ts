import { array, mixed, object, type InferType, type StringSchema } from 'yup';
import { text, trimmedText, untrimmedText, wholeNumber } from '../api/input-fields';
import { isRecord } from '../api/stale';
import { ERROR_LIMITS } from './error-limits';

export const RELEASE_LIMITS = {
  /** The whole request. Files travel in base64, with their compressed copies. */
  uploadBytes: 32 * 1024 * 1024,
  descriptionBytes: 512 * 1024,
  /** Of files, and of any other list or table in a description. */
  entries: 500,
  payloadDepth: 8,
} as const;

export const BUNDLE_NAME = /^[a-z][a-z0-9-]{1,39}$/;
const DAY_MINUTES = 24 * 60;
const MAX_PREVIEWED = 20;
const MAX_REPORTS = 30;

export function releaseId(label: string): StringSchema {
  return trimmedText(label).matches(/^[0-9a-f]{16}$/, `${label} must be a release id of 16 hex characters`);
}

export const bundleParam = object({
  bundle: trimmedText('bundle')
    .required('bundle is required')
    .matches(BUNDLE_NAME, 'bundle must be 2 to 40 lower-case letters, digits and hyphens'),
});

function isTextRecord(value: unknown): value is Record<string, string> {
  return isRecord(value) && Object.values(value).every((content) => typeof content === 'string');
}

/** One JSON document, so a truncated upload fails to parse and nothing of it is stored. */
export const uploadSchema = object({
  /** The text of `release.json`. */
  release: untrimmedText('release').required('release is required'),
  /** Each file in base64, by its name in `dist/`. */
  files: mixed(isTextRecord).typeError('files must map names to base64').required('files is required'),
  /** The source maps' file, in base64. */
  sourceMaps: untrimmedText('sourceMaps'),
  /** The commit that it was built from. */
  commit: trimmedText('commit').matches(/^[0-9a-f]{7,64}$/, 'commit must be 7 to 64 hex characters'),
});
export type Upload = InferType<typeof uploadSchema>;

export const rollbackSchema = object({ expect: releaseId('expect') });

export const promotionSchema = object({
  id: releaseId('id').required('id is required'),
  // An empty value is refused. If it counted as left out, the release would go to every browser.
  canary: wholeNumber('canary', 1, 100).transform((value: unknown, sent: unknown) => value ?? sent),
  expect: releaseId('expect'),
});

export const previewSchema = object({
  releases: array(releaseId('Each of releases').required('Each of releases is required'))
    .typeError('releases must be a list')
    .required('releases is required')
    .min(1, 'releases must name at least one release')
    .max(MAX_PREVIEWED, `releases can name at most ${MAX_PREVIEWED}`),
  minutes: wholeNumber('minutes', 1, 7 * DAY_MINUTES).default(DAY_MINUTES),
});

/** Each kind is counted at most once per page load and release. An `error` came from a handler, a promise or the bus. */
const reportSchema = object({
  releaseId: releaseId('releaseId').required('releaseId is required'),
  kind: trimmedText('kind')
    .required('kind is required')
    .oneOf(['use', 'load-failure', 'render-failure', 'error'] as const),
  message: text('message', ERROR_LIMITS.messageLength),
  stack: text('stack', ERROR_LIMITS.stackLength),
})
  .typeError('Each of reports must be an object')
  .required('Each of reports must be an object');
export type ReleaseReport = InferType<typeof reportSchema>;
export type ReportKind = ReleaseReport['kind'];

export const reportsSchema = object({
  reports: array(reportSchema)
    .typeError('reports must be a list')
    .required('reports is required')
    .max(MAX_REPORTS, `reports can have at most ${MAX_REPORTS} entries`),
});
