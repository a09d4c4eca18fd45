export const SECTION_KINDS = [
  'banner',
  'categories',
  'newest',
  'best-sellers',
  'top-rated',
  'collection',
  'recently-viewed',
  'promises',
  'text',
] as const;
export type SectionKind = (typeof SECTION_KINDS)[number];
