export const STAFF_ROLES = ['packer', 'accountant'] as const;

/** One job in the shop. It opens only the calls, pages and widgets that list it in their `staff`. */
export type StaffRole = (typeof STAFF_ROLES)[number];

export interface Roles {
  isAdmin: boolean;
  isSuperAdmin: boolean;
  staffRole?: StaffRole;
}

export const ACCESS_LEVELS = ['public', 'user', 'admin', 'super-admin'] as const;

/** Who may open a page or make a call. */
export type Access = (typeof ACCESS_LEVELS)[number];

export interface AccessRule {
  access: Access;
  /** The staff who may enter too. A shell from before staff roles ignores this, and keeps them out. */
  staff?: readonly StaffRole[];
}

/** `roles` is null for a visitor. */
export function mayEnter(access: Access, roles: Roles | null, staff?: readonly StaffRole[]): boolean {
  if (access === 'public') return true;
  if (!roles) return false;
  if (access === 'user' || staff?.some((role) => role === roles.staffRole)) return true;
  return roles.isAdmin && (access === 'admin' || roles.isSuperAdmin);
}

/** An admin, a super admin, a packer or an accountant. */
export function hasRole(roles: Roles | null): boolean {
  return Boolean(roles?.isAdmin || roles?.staffRole);
}
