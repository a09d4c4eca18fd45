import type { Facets } from '@haat/shared-contracts/search/facets';
import { groupBy } from '../../platform/database/rows';
import type { IndexedTag, TagLists } from './index/tag-lists';
import type { TagFilter } from './tag-filter';

/** Those with the most products are sent. */
const MAX_SENT = { groups: 10, values: 50 };

/** `products` counts, for each list of tags, the products that pass every filter but the tags'. */
export function tagFacets(lists: TagLists, products: Int32Array, filter: TagFilter): Facets['tags'] {
  const counted = new Map<string, IndexedTag & { count: number }>();
  products.forEach((count, listNumber) => {
    if (count === 0) return;
    const unmet = filter.unmetGroups(listNumber);
    for (const tag of lists.tagsOf(listNumber)) {
      if (unmet.some((groupKey) => groupKey !== tag.groupKey)) continue;
      const entry = counted.get(tag.key) ?? { ...tag, count: 0 };
      entry.count += count;
      counted.set(tag.key, entry);
    }
  });
  const commonestFirst = [...counted.values()].sort((a, b) => b.count - a.count || (a.key < b.key ? -1 : 1));
  return [...groupBy(commonestFirst, ({ groupKey }) => groupKey).values()]
    .slice(0, MAX_SENT.groups)
    .map((tags) => ({
      name: tags[0]?.group ?? '',
      values: tags.slice(0, MAX_SENT.values).map(({ value, count }) => ({ value, count })),
    }));
}
