import type { LoginInput } from '@haat/shared-contracts/users/inputs';
import type { AdjustCeilings, Ceiling } from '../../platform/rate-limits/ceilings';
import { recogniseLogin } from './known-logins';
import { emailKey } from './users';

/**
 * Many failures from one network, or at one account, leave each person fewer tries but refuse nobody's first. Only
 * guesses from dozens of networks close an account, and then only to browsers and networks that are new to it.
 */
export const loginCeilings: AdjustCeilings = async (db, { body, request, network }, declared) => {
  const email = emailKey((body as LoginInput).email);
  const { browserId, isKnownNetwork } = await recogniseLogin(db, request, email);
  if (browserId) return [{ per: ['browser', browserId], max: 10 }];
  const fewerTries = (cause: string): Ceiling => ({ per: [cause, email, network], max: 3 });
  return [
    ...declared.map((each) =>
      each.per[0] === 'network' ? { ...each, overflow: fewerTries('busy network') } : each,
    ),
    { per: ['guessed account', email], max: 30, overflow: fewerTries('guessed account') },
    ...(isKnownNetwork ? [] : [{ per: ['new networks', email], max: 100 }]),
  ];
};
