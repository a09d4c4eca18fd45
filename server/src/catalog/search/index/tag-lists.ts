import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import { readTag, splitTags, tagKey, type Tag } from '@haat/shared-contracts/catalog/tags';
import { NamedColumn } from './product-columns';

export interface IndexedTag extends Tag {
  key: string;
  groupKey: string;
}

export function indexedTag(text: string): IndexedTag {
  const tag = readTag(text);
  return { ...tag, key: tagKey(text), groupKey: filterKey(tag.group) };
}

/** Each product's whole list of tags as one text, which is taken apart only when it is first needed. */
export class TagLists extends NamedColumn {
  private readonly lists: IndexedTag[][] = [];
  private readonly known = new Map<string, IndexedTag>();

  tagsOf(listNumber: number): IndexedTag[] {
    return (this.lists[listNumber] ??= splitTags(this.names.all[listNumber] ?? '').map((text) => {
      const tag = this.known.get(text) ?? indexedTag(text);
      this.known.set(text, tag);
      return tag;
    }));
  }
}
