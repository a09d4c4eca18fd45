import { groupBy } from '../../platform/database/rows';
import { indexedTag, type IndexedTag, type TagLists } from './index/tag-lists';

/** Tests lists of tags against those that a request chose: any one within a group, and every group. */
export class TagFilter {
  private readonly groups: [groupKey: string, chosen: IndexedTag[]][];
  private readonly unmet: string[][] = [];

  constructor(
    private readonly lists: TagLists,
    chosen: string[],
  ) {
    this.groups = [...groupBy(chosen.map(indexedTag), ({ groupKey }) => groupKey)];
  }

  /** The keys of the groups in which the list has no chosen tag. */
  unmetGroups(listNumber: number): string[] {
    return (this.unmet[listNumber] ??= this.groups
      .filter(
        ([, chosen]) =>
          !this.lists.tagsOf(listNumber).some(({ key }) => chosen.some((tag) => tag.key === key)),
      )
      .map(([groupKey]) => groupKey));
  }

  fails(slot: number): boolean {
    return this.groups.length > 0 && this.unmetGroups(this.lists.numbers.at(slot)).length > 0;
  }
}
