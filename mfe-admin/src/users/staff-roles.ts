import type { StaffRole } from '@haat/shared-contracts/api/access';

export const STAFF_ROLE_TEXTS: Record<StaffRole, { name: string; description: string }> = {
  packer: { name: 'Packer', description: 'Packs, books and dispatches orders. Sees no sales figures.' },
  accountant: {
    name: 'Accountant',
    description: 'Works with invoices, tax reports, cash and refunds. Reads orders, and changes none.',
  },
};
