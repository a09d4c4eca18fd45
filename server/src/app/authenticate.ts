import { mayEnter, type AccessRule } from '@haat/shared-contracts/api/access';
import { ORDER_KEY_HEADER, TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import type { FastifyRequest } from 'fastify';
import { API_KEY_PREFIX, callerByApiKey } from '../core/integrations/api-keys';
import { requireCaller } from '../core/users/sessions';
import type { Db } from '../platform/database/tables';
import { Refusal } from '../platform/errors/refusal';
import type { Caller } from '../platform/http/callers';
import type { Authenticate } from '../platform/routing/mount-route';
import { callerByOrderKey } from '../sales/orders/guests/order-link';
import { releaserByToken } from '../web/releases/deploy-tokens';

async function requireUser(db: Db, { access, staff }: AccessRule, request: FastifyRequest): Promise<Caller> {
  const token = request.headers[TOKEN_HEADER];
  if (typeof token !== 'string' || !token) throw new Refusal(401, 'Please log in to continue');
  const caller = await requireCaller(db, token);
  if (!mayEnter(access, caller, staff)) throw new Refusal(403, 'You are not authorized to access this.');
  return caller.staffRole && staff?.includes(caller.staffRole) ? { ...caller, asStaff: true } : caller;
}

export const authenticate: Authenticate = async (db, { access, staff, byOrderLink, scope }, request) => {
  const orderKey = request.headers[ORDER_KEY_HEADER];
  if (byOrderLink && typeof orderKey === 'string') {
    return callerByOrderKey(db, (request.params as { orderId: string }).orderId, orderKey);
  }
  const [, bearer] = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '') ?? [];
  if (bearer?.startsWith(API_KEY_PREFIX)) return callerByApiKey(db, bearer, scope);
  if (access !== 'releaser') return requireUser(db, { access, staff }, request);
  if (bearer) return releaserByToken(db, bearer);
  const { _id, username } = await requireUser(db, { access: 'super-admin' }, request);
  return { actor: { _id, username }, bundle: null, publishOnly: false };
};
