import { mixed, object, type InferType } from 'yup';
import { untrimmedText } from '@haat/shared-contracts/api/input-fields';
import { invalid, Refusal } from '../../platform/errors/refusal';
import type { Settings } from '../../platform/runtime/settings';
import { hostedReader } from './hosted-files';
import type { Build } from './register-release';
import { releaseIdOf } from './release';
import { FILE_NAME, parseReleaseFile } from './release-schema';

function isTableOfText(value: unknown): value is Record<string, string> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  return Object.values(value).every((content) => typeof content === 'string');
}

/** One JSON document, so an upload that is cut off is simply not JSON, and nothing of it is kept. */
export const uploadSchema = object({
  /** The text of `release.json`. */
  release: untrimmedText('release').required('release is required'),
  /** Each file in base64, by its name in `dist/`. */
  files: mixed(isTableOfText).typeError('files must map names to base64').required('files is required'),
});

export function readUpload(
  settings: Settings,
  bundle: string,
  upload: InferType<typeof uploadSchema>,
): Build {
  const files = new Map(Object.entries(upload.files));
  const stray = [...files.keys()].find((name) => !FILE_NAME.test(name));
  if (stray !== undefined)
    throw invalid('files', `${JSON.stringify(stray.slice(0, 200))} is not a plain file name`);
  const description = parseReleaseFile(upload.release);
  if (description.name !== bundle)
    throw new Refusal(403, `This is a build of ${description.name}, not of ${bundle}`);

  function readUploaded(name: string): Promise<Buffer | null> {
    const content = files.get(name);
    return Promise.resolve(content === undefined ? null : Buffer.from(content, 'base64'));
  }

  return {
    release: { id: releaseIdOf(upload.release), description },
    releaseJson: upload.release,
    read: description.baseUrl ? hostedReader(settings, description.baseUrl) : readUploaded,
  };
}
