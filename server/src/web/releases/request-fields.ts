import { trimmedText } from '@haat/shared-contracts/api/input-fields';
import { object, type StringSchema } from 'yup';
import { BUNDLE_NAME, RELEASE_ID } from './release-schema';

export function releaseId(label: string): StringSchema {
  return trimmedText(label).matches(RELEASE_ID, `${label} must be a release id of 16 hex characters`);
}

export const bundleParam = object({
  bundle: trimmedText('bundle')
    .required('bundle is required')
    .matches(BUNDLE_NAME, 'bundle must be 2 to 40 lower-case letters, digits and hyphens'),
});
