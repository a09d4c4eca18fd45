import { ADMIN_PATHS } from '@haat/shared-contracts/admin-paths';

export function buyerPath(userId: string): string {
  return `${ADMIN_PATHS.buyers}/${userId}`;
}
