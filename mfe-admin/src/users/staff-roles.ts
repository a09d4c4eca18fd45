import type { StaffRole } from '@haat/shared-contracts/api/access';

export const STAFF_JOBS: Record<StaffRole, { name: string; powers: string }> = {
  packer: { name: 'Packer', powers: 'Packs, books and dispatches orders. Sees no sales figures.' },
  accountant: {
    name: 'Accountant',
    powers: 'Works with invoices, tax reports, cash and refunds. Reads orders, and changes none.',
  },
};
