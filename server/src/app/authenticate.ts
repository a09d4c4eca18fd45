import { mayEnter, type Access } from '@haat/shared-contracts/api/access';
import { TOKEN_HEADER } from '@haat/shared-contracts/api/protocol';
import type { FastifyRequest } from 'fastify';
import { findCaller } from '../core/users/sessions';
import type { Db } from '../platform/database/tables';
import { Refusal } from '../platform/errors/refusal';
import type { Caller } from '../platform/http/callers';
import type { Authenticate } from '../platform/routing/mount-route';
import { releaserByToken } from '../web/releases/deploy-tokens';

async function requireUser(db: Db, access: Access, request: FastifyRequest): Promise<Caller> {
  const token = request.headers[TOKEN_HEADER];
  if (typeof token !== 'string' || !token) throw new Refusal(401, 'Please log in to continue');
  const caller = await findCaller(db, token);
  if (!caller) throw new Refusal(401, 'Your session has ended. Please log in again');
  if (!mayEnter(access, caller)) throw new Refusal(403, 'You are not authorized to access this.');
  return caller;
}

export const authenticate: Authenticate = async (db, access, request) => {
  if (access !== 'releaser') return requireUser(db, access, request);
  const [, deployToken] = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '') ?? [];
  if (deployToken) return releaserByToken(db, deployToken);
  const { _id, username } = await requireUser(db, 'super-admin', request);
  return { actor: { _id, username }, bundle: null, publishOnly: false };
};
