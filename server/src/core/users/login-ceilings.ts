import { emailKey } from '@haat/shared-contracts/text/email';
import type { LoginInput } from '@haat/shared-contracts/users/inputs';
import type { AdjustCeilings, Ceiling } from '../../platform/rate-limits/ceilings';
import { recogniseLogin } from './known-logins';

/**
 * Many failed logins from one network, or for one account, reduce each person's tries but never block a first try.
 * Only guesses from dozens of networks lock an account, and only for browsers and networks that it has not used.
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
