import type { Timestamps } from '@haat/shared-contracts/api/reply-fields';

export function timestampsOf(row: { created_at: number; updated_at: number }): Timestamps {
  return {
    createdAt: new Date(row.created_at).toISOString(),
    updatedAt: new Date(row.updated_at).toISOString(),
  };
}
