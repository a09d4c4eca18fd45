import { filterKey } from './filter-key';

/** The group of a tag that names none. */
const PLAIN_GROUP = 'Tag';

/** 'Fabric: Cotton' is the value Cotton in the group Fabric. */
export interface Tag {
  group: string;
  value: string;
}

export function readTag(text: string): Tag {
  const [, group = PLAIN_GROUP, value = text] = /^([^:]*[^:\s])\s*:\s*(\S.*)$/s.exec(text.trim()) ?? [];
  return { group, value: value.trim() };
}

/** Equal for two spellings of one tag. */
export function tagKey(text: string): string {
  const { group, value } = readTag(text);
  return filterKey(`${group}:${value}`);
}

/** Each tag of a list once, as it was typed. */
export function splitTags(list: string): string[] {
  const tags = list
    .split(/[,\n]/)
    .map((tag) => tag.trim())
    .filter(Boolean);
  return [...new Map(tags.map((tag) => [tagKey(tag), tag])).values()];
}
