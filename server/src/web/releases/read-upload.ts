import type { Upload } from '@haat/shared-contracts/releases/inputs';
import { invalid, Refusal } from '../../platform/errors/refusal';
import type { Settings } from '../../platform/runtime/settings';
import { hostedReader } from './hosted-files';
import type { Build } from './register-release';
import { releaseIdOf } from './release';
import { FILE_NAME, parseReleaseFile } from './release-schema';

export function readUpload(settings: Settings, bundle: string, upload: Upload): Build {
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
    sourceMaps: upload.sourceMaps ? Buffer.from(upload.sourceMaps, 'base64') : null,
    commit: upload.commit,
    read: description.baseUrl ? hostedReader(settings, description.baseUrl) : readUploaded,
  };
}
