import { categorySlug } from '@haat/shared-contracts/paths';
import type { Db } from '../../platform/database/tables';

export interface FormerName {
  kind: 'category' | 'subCategory';
  id: string;
  slug: string;
}

/** The names that categories and sub-categories had before they were renamed or removed, the latest first. */
export async function formerNames(db: Db): Promise<FormerName[]> {
  const entries = await db
    .selectFrom('audit_log')
    .select(['action', 'subject_id', 'before_json'])
    .where('action', 'in', ['category.edit', 'category.remove', 'sub-category.edit', 'sub-category.remove'])
    .orderBy('seq', 'desc')
    .execute();
  return entries.flatMap(({ action, subject_id: id, before_json }) => {
    const { name } = JSON.parse(before_json ?? '{}') as { name?: string };
    const kind = action.startsWith('sub-') ? 'subCategory' : 'category';
    return name ? [{ kind, id, slug: categorySlug(name) } as const] : [];
  });
}
