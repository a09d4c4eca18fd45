import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { fold, foldsToFind } from './fold';

/** Shorter words would hit ids at random. An order's reference may start with H. */
const PART_OF_AN_ID = /^#?h?([0-9a-f]{5,24})$/;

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

export function splitWords(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** The distinct words of a query, as a `search_text` would hold them. */
export function wordsOfQuery(query = ''): string[] {
  return [...new Set(splitWords(normalise(query)))].filter((word) => fold(word) !== '');
}

export function contains(text: RawBuilder<unknown>, word: string): RawBuilder<SqlBool> {
  return sql`${text} like ${`%${word.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}

/** Folding each row is slow, so only a word in an Indian script pays for it. */
function containsFolded(text: RawBuilder<unknown>, word: string): RawBuilder<SqlBool> | undefined {
  const folded = fold(word);
  const folds = foldsToFind(folded);
  if (folds.length === 0) return undefined;
  return contains(
    folds.reduce((inner, [from, to]) => sql`replace(${inner}, ${sql.lit(from)}, ${sql.lit(to)})`, text),
    folded,
  );
}

/** True where each word of the query is part of the row's text or id. Indian scripts match as in the shop's index. */
export function matchesSearch(
  table: 'products' | 'orders' | 'users' | 'offers' | 'audit_log' | 'reviews',
  query = '',
): RawBuilder<SqlBool> {
  const text = sql.ref(`${table}.search_text`);
  const conditions = wordsOfQuery(query).map((word) => {
    const idPart = idPartOf(word);
    const otherwise = idPart ? contains(sql.ref(`${table}.id`), idPart) : containsFolded(text, word);
    return otherwise ? sql`(${contains(text, word)} or ${otherwise})` : contains(text, word);
  });
  return conditions.length > 0 ? sql`${sql.join(conditions, sql` and `)}` : sql`true`;
}
