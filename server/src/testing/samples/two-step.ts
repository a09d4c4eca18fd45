import { Secret } from 'otpauth';
import type { TopicSamples } from '../sample-context';
import { appCode } from '../two-step';

export const samples: TopicSamples = ({ t, holder }) => {
  const clear = () => t.db.deleteFrom('two_step_logins').where('user_id', '=', holder._id).execute();

  async function codeFor(confirmed_at: number | null) {
    const secret = new Secret().base32;
    await clear();
    await t.db
      .insertInto('two_step_logins')
      .values({ user_id: holder._id, secret, confirmed_at, last_step: 0, failures: 0, locked_until: 0 })
      .execute();
    return { code: appCode(secret) };
  }

  return {
    bodies: {
      'POST /api/two-step/on': () => codeFor(null),
      'POST /api/two-step/recovery-codes': () => codeFor(1),
      'POST /api/two-step/off': () => codeFor(1),
    },
  };
};
