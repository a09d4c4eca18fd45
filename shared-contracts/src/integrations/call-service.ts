import { callAsUser, callAsVisitor, type Call } from '@haat/shared-contracts/browser/http';
import { SERVICES_PATH } from './names';

/**
 * Calls a team's service through the shop, which tells it who is calling. `url` is relative to the service's address.
 * It resolves to the reply's body, or rejects with a `CallError`.
 */
export async function callService<Body>(name: string, { url, ...options }: Call): Promise<Body> {
  const call = { ...options, url: `${SERVICES_PATH}${name}/${url.replace(/^\//, '')}` };
  // A page that is rendered on the server has no token to read.
  const asUser = typeof window === 'undefined' ? undefined : await callAsUser<Body>(call);
  // Only a skipped call gives undefined. A service may well answer null.
  return asUser === undefined ? callAsVisitor<Body>(call) : asUser;
}
