/** Who may make a call follows from its declared `access` and `staff`. This adds what a declaration does not say. */

import type { CallAccess } from '@haat/shared-contracts/api/call';
import type { Route } from '../../platform/routing/route';

export const PEOPLE = ['shopper', 'packer', 'accountant', 'admin', 'superAdmin'] as const;
export const TEAMS = ['team', 'publisher', 'otherTeam'] as const;
export const CALLERS = ['visitor', 'unknownToken', ...PEOPLE, ...TEAMS] as const;
export type Caller = (typeof CALLERS)[number];

export interface Rule {
  allowed: readonly Caller[];
  /** The path names one person's data. These callers may use it though it is not theirs. */
  besidesHolder: Caller[];
  /** What an admitted caller gets for the sample request. */
  status: number;
}

const ALLOWED: Record<CallAccess, readonly Caller[]> = {
  public: CALLERS,
  user: PEOPLE,
  admin: ['admin', 'superAdmin'],
  'super-admin': ['superAdmin'],
  releaser: ['superAdmin', ...TEAMS],
};

const publishers: Caller[] = ['superAdmin', 'team', 'publisher'];
const promoters: Caller[] = ['superAdmin', 'team'];

export const EXCEPTIONS: Record<string, Partial<Rule>> = {
  // A mailed or signed link opens these, and no role does.
  'POST /api/users/reset-password': { status: 400 },
  'POST /api/users/reset-password/check': { status: 400 },
  'GET /preview': { status: 403 },
  'POST /preview': { status: 403 },
  'POST /preview/leave': { status: 303 },
  // The test's shop has no mail server.
  'POST /api/settings/test-mail': { status: 400 },
  // It has no gateway either, and so asks for no code.
  'POST /api/message-gateway/test': { status: 409 },
  'POST /api/order-codes': { status: 409 },
  // These are tried with no spreadsheet, so that no job goes on writing behind the test.
  'POST /api/imports': { status: 400 },
  'POST /api/couriers/templates': { status: 400 },
  'POST /api/couriers/reports/preview': { status: 400 },
  'POST /api/couriers/reports': { status: 400 },
  'POST /api/cash/remittances/preview': { status: 400 },
  'POST /api/cash/remittances': { status: 400 },
  'POST /api/manage/photos': { status: 400 },
  'GET /api/imports/:importId': { status: 404 },
  'POST /api/imports/:importId/check': { status: 404 },
  'POST /api/imports/:importId/apply': { status: 404 },
  // The test's shop has no releases, and a token serves one bundle.
  'POST /api/releases/previews': { status: 404 },
  'POST /api/releases/:bundle/check': { allowed: publishers, status: 400 },
  'POST /api/releases/:bundle/publish': { allowed: publishers, status: 400 },
  'POST /api/releases/:bundle/promote': { allowed: promoters, status: 404 },
  'POST /api/releases/:bundle/rollback': { allowed: promoters, status: 404 },
  'POST /api/releases/:bundle/disable': { allowed: promoters, status: 404 },
  'GET /api/releases/:bundle/errors': { allowed: publishers, status: 404 },
  'POST /api/releases/:bundle/prune': { allowed: promoters },
  'GET /bundles/:bundle/*': { status: 404 },
  'GET /*': { status: 503 },
};

export function ruleOf({ method, path, access, staff = [] }: Route): Rule {
  return {
    allowed: [...new Set([...ALLOWED[access], ...staff])],
    besidesHolder: path.includes(':orderId') ? ['superAdmin', ...staff] : [],
    status: 200,
    ...EXCEPTIONS[`${method} ${path}`],
  };
}
