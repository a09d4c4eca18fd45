import type { BasedOn } from '@haat/shared-contracts/api/stale';
import type { Synonyms } from '@haat/shared-contracts/search/synonyms';
import { recordAudit, type AuditActor } from '../../core/audit/record-audit';
import type { Db } from '../../platform/database/tables';
import { invalid } from '../../platform/errors/refusal';
import { requireUnchanged } from '../../platform/http/require-unchanged';
import type { Runtime } from '../../platform/runtime/runtime';
import { markChanged } from './changes';
import { keyOf, wordsOf } from './language/words';

/** Stands in the feed of changes where a product's id would, so that every process reads the synonyms again. */
export const SYNONYMS_CHANGED = 'synonyms';

/** The words or phrases of a group all find each other. */
export async function merchantSynonyms(db: Db): Promise<string[][]> {
  const rows = await db.selectFrom('search_synonyms').select('words').orderBy('position').execute();
  return rows.map(({ words }) => JSON.parse(words) as string[]);
}

export async function saveSynonyms(
  { db, dialect }: Runtime,
  actor: AuditActor,
  { groups }: Synonyms,
  basedOn: BasedOn | undefined,
): Promise<Synonyms> {
  const ignored = groups.flat().find((phrase) => keyOf(wordsOf(phrase)) === '');
  if (ignored) throw invalid('groups', `Search ignores '${ignored}', so it cannot be a synonym`);
  await db.transaction().execute(async (trx) => {
    await dialect.lock(trx, 'search-synonyms');
    const before = { groups: await merchantSynonyms(trx) };
    requireUnchanged(basedOn, before, 'list of synonyms');
    if (JSON.stringify(before.groups) === JSON.stringify(groups)) return;
    await trx.deleteFrom('search_synonyms').execute();
    const rows = groups.map((words, position) => ({ position, words: JSON.stringify(words) }));
    if (rows.length > 0) await trx.insertInto('search_synonyms').values(rows).execute();
    await markChanged(trx, [SYNONYMS_CHANGED]);
    await recordAudit(trx, actor, {
      action: 'settings.edit',
      subjectId: 'synonyms',
      summary: 'Edited the search synonyms',
      before,
      after: { groups },
    });
  });
  return { groups };
}
