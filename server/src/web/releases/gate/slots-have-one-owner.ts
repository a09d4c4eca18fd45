import { groupBy } from '../../../platform/database/rows';
import { nameOf } from '../release';
import { slotsOf, type Rule } from './composition';

export const slotsHaveOneOwner: Rule = ({ releases }) =>
  [...groupBy(slotsOf(releases), ({ name }) => name)]
    .filter(([, offers]) => offers.length > 1)
    .map(([name, offers]) => ({
      problem: `${offers.map(({ release }) => nameOf(release)).join(' and ')} both offer the slot ${name}.`,
      remedy: 'A slot has one owner, so give the new one another name.',
    }));
