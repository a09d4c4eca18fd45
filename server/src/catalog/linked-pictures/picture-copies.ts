import type { PictureCopies } from '@haat/shared-contracts/imports/pictures';
import type { UserName } from '@haat/shared-contracts/users/user';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit/record-audit';
import { countOf } from '../../platform/database/count';
import type { Db } from '../../platform/database/tables';
import type { Runtime } from '../../platform/runtime/runtime';
import { editCatalogue } from '../catalogue-lock';

const FAILURES_SHOWN = 100;

const LINKED = sql`
  select id as product_id, image_url as link from products
    where archived_at is null and image_url like 'http%'
  union
  select product_id, more_pictures.image_url from more_pictures join products on products.id = product_id
    where archived_at is null and more_pictures.image_url like 'http%'`;

export async function readPictureCopies(db: Db): Promise<PictureCopies> {
  const { rows } = await sql<{ count: number }>`select count(*) as count from (${LINKED}) as linked`.execute(
    db,
  );
  const copies = db.selectFrom('picture_copies');
  const failures = await copies
    .innerJoin('products', 'products.id', 'product_id')
    .select(['product_id as productId', 'title', 'link', 'failure as reason'])
    .where('failure', 'is not', null)
    .where(sql<boolean>`(product_id, link) in (${LINKED})`)
    .$narrowType<{ reason: string }>()
    .orderBy('products.seq')
    .limit(FAILURES_SHOWN)
    .execute();
  return {
    linked: Number(rows[0]?.count),
    waiting: await countOf(copies.where('due_at', 'is not', null)),
    failures,
  };
}

/** Queues every linked picture, those that failed before too. */
export function requestCopies(runtime: Runtime, actor: UserName): Promise<PictureCopies> {
  return editCatalogue(runtime, async (trx) => {
    await sql`insert into picture_copies (product_id, link, due_at)
      select product_id, link, 0 from (${LINKED}) as linked where true
      on conflict (product_id, link) do update set failure = null, due_at = coalesce(picture_copies.due_at, 0)`.execute(
      trx,
    );
    const copies = await readPictureCopies(trx);
    await recordAudit(trx, actor, {
      action: 'product.import',
      subjectId: 'linked-pictures',
      summary: 'Asked for the linked pictures to be copied into the shop',
      after: { pictures: copies.waiting },
    });
    return copies;
  });
}
