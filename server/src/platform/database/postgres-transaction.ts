/** Which of a transaction's statements share a round trip. PostgreSQL runs them in order, and none after one that fails. */

import type { QueryResult, TransactionSettings } from 'kysely';
import type { QueryConfig } from 'pg';
import { goesWithNext } from './send-with-next';

/** Gives the last statement's result, or throws the first error. */
export type RoundTrip = (statements: QueryConfig[]) => Promise<QueryResult<unknown>>;

export interface OpenTransaction {
  execute(statement: QueryConfig): Promise<QueryResult<unknown>>;
  commit(): Promise<void>;
  rollBack(): Promise<void>;
}

function beginStatement({ isolationLevel, accessMode }: TransactionSettings): string {
  return ['begin', isolationLevel && `isolation level ${isolationLevel}`, accessMode]
    .filter(Boolean)
    .join(' ');
}

export function openTransaction(roundTrip: RoundTrip, settings: TransactionSettings): OpenTransaction {
  const begin = { text: beginStatement(settings) };
  const unsent: QueryConfig[] = [begin];
  const send = (): Promise<QueryResult<unknown>> => roundTrip(unsent.splice(0));

  return {
    async execute(statement) {
      // Behind a `begin` that failed, a write would commit by itself.
      if (unsent[0] === begin && !statement.text.startsWith('select ')) await send();
      unsent.push(statement);
      return goesWithNext(statement.text) ? { rows: [] } : send();
    },
    async commit() {
      // Only once every statement is known to have worked.
      if (unsent.length > 0) await send();
      await roundTrip([{ text: 'commit' }]);
    },
    async rollBack() {
      if (unsent[0] !== begin) await roundTrip([{ text: 'rollback' }]);
    },
  };
}
