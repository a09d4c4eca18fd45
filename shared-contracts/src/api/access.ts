export interface Roles {
  isAdmin: boolean;
  isSuperAdmin: boolean;
}

export const ACCESS_LEVELS = ['public', 'user', 'admin', 'super-admin'] as const;

/** Who may open a page or make a call. */
export type Access = (typeof ACCESS_LEVELS)[number];

/** `roles` is null for a visitor. */
export function mayEnter(access: Access, roles: Roles | null): boolean {
  if (access === 'public') return true;
  if (!roles) return false;
  if (access === 'user') return true;
  return roles.isAdmin && (access === 'admin' || roles.isSuperAdmin);
}
