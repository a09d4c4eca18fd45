import { sql, type RawBuilder, type SqlBool } from 'kysely';

/** Shorter words would hit ids at random. */
const PART_OF_AN_ID = /^#?([0-9a-f]{5,24})$/;

/** What a word of a query may be looked for as in ids. */
export function idPartOf(word: string): string | undefined {
  return PART_OF_AN_ID.exec(word)?.[1];
}

/** Done here, because the databases disagree on the case of anything but ASCII. Phones type curly quotes. */
function normalise(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

/** What a row's `search_text` holds. */
export function searchText(...fields: string[]): string {
  return normalise(fields.join('\n'));
}

function contains(column: string, word: string): RawBuilder<SqlBool> {
  return sql`${sql.ref(column)} like ${`%${word.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}

/** True where each word of the query is literally part of the row's text or id. */
export function matchesSearch(
  table: 'products' | 'orders' | 'users' | 'audit_log',
  query = '',
): RawBuilder<SqlBool> {
  const words = new Set(normalise(query).split(/\s+/).filter(Boolean));
  const conditions = [...words].map((word) => {
    const inText = contains(`${table}.search_text`, word);
    const idPart = idPartOf(word);
    return idPart ? sql`(${inText} or ${contains(`${table}.id`, idPart)})` : inText;
  });
  return conditions.length > 0 ? sql`${sql.join(conditions, sql` and `)}` : sql`true`;
}
