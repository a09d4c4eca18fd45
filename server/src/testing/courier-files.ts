import type { SheetOutcome } from '@haat/shared-contracts/couriers/couriers';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { multipart } from './shopping';
import type { TestShop } from './test-shop';

/** A file's lines, or its bytes. */
export type TestFile = string[] | Buffer;

export const ref = (order: { _id: string }) => orderReference(order._id);

export async function sendFile(t: TestShop, url: string, file: TestFile, as = t.owner) {
  const { type, payload } = multipart(Array.isArray(file) ? Buffer.from(file.join('\n')) : file);
  const headers = { 'x-auth-token': as.token, 'content-type': type };
  const reply = await t.app.inject({ method: 'POST', url, headers, payload });
  return { status: reply.statusCode, ...reply.json() };
}

/** Each row as `outcome: text`. Throws if the whole file was refused. */
export function outcomes({ status, msg, data }: { status: number; msg: string; data: SheetOutcome }) {
  if (status !== 200) throw new Error(msg);
  return data.rows.map(({ outcome, text }) => `${outcome}: ${text}`);
}
