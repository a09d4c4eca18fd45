import { randomBytes } from 'node:crypto';
import { Client } from 'pg';

export interface TestDatabase {
  /** For `DATABASE_URL`. Undefined means SQLite. */
  url: string | undefined;
  drop: () => Promise<void>;
}

async function onServer(serverUrl: string, statement: string): Promise<void> {
  const client = new Client({ connectionString: serverUrl });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty schema on the PostgreSQL that `TEST_DATABASE_URL` names. Without it, a suite runs on SQLite. */
export async function newTestDatabase(serverUrl = process.env.TEST_DATABASE_URL): Promise<TestDatabase> {
  if (!serverUrl) return { url: undefined, drop: () => Promise.resolve() };
  const schema = `test_${randomBytes(6).toString('hex')}`;
  await onServer(serverUrl, `create schema ${schema}`);
  const url = new URL(serverUrl);
  url.searchParams.set('options', `-c search_path=${schema},public`);
  return { url: url.href, drop: () => onServer(serverUrl, `drop schema ${schema} cascade`) };
}
