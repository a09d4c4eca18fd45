import { API_VERSION } from '@haat/shared-contracts/api/protocol';
import { madeUpBuild, problemsOf } from '../../../testing/test-releases';
import { apiVersionIsInRange } from './api-version-is-in-range';

const problemsFor = (api: string) => problemsOf(apiVersionIsInRange, [madeUpBuild('mfe-offers', { api })]);

test("refuses a bundle whose range leaves out the server's API version", () => {
  expect(problemsFor(`^${API_VERSION}`)).toEqual([]);
  expect(problemsFor(`>${API_VERSION}`)).toEqual([expect.stringContaining(`this server has ${API_VERSION}`)]);
});
