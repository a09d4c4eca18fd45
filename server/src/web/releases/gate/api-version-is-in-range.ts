import { API_VERSION } from '@haat/shared-contracts/api/protocol';
import satisfies from 'semver/functions/satisfies';
import { nameOf } from '../release';
import type { Rule } from './composition';

export const apiVersionIsInRange: Rule = ({ releases }) =>
  releases
    .filter(({ description }) => !satisfies(API_VERSION, description.api))
    .map((release) => ({
      problem: `${nameOf(release)} needs server API ${release.description.api}, and this server has ${API_VERSION}.`,
      remedy: 'Upgrade the server first, or correct `api` in src/description.ts.',
    }));
