import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callAsVisitor } from '@haat/shared-contracts/browser/http';
import type { RegisterInput } from '@haat/shared-contracts/users/inputs';

export function registerUser(person: RegisterInput): Promise<Reply<unknown>> {
  return callAsVisitor({ method: 'POST', url: '/api/users/register', data: person });
}
