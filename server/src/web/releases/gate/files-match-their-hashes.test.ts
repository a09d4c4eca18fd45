import { madeUpBuild } from '../../../testing/test-releases';
import { filesMatchTheirHashes } from './files-match-their-hashes';

const build = madeUpBuild('mfe-offers');
const built = Buffer.from(build.upload.files[build.description.entry] ?? '', 'base64');
const findingsFor = (content: Buffer | null) => filesMatchTheirHashes(build, () => Promise.resolve(content));

test('refuses a file that is missing, or differs from the one that was built', async () => {
  expect(await findingsFor(built)).toEqual([]);
  expect(await findingsFor(null)).toMatchObject([{ problem: expect.stringContaining('is missing') }]);
  expect(await findingsFor(built.subarray(1))).toMatchObject([
    { problem: expect.stringContaining('does not match its hash') },
  ]);
});
