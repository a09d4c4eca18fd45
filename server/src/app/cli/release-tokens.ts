/** `haat release token|tokens|revoke`, which an operator runs on the server. */

import { BUNDLE_NAME } from '@haat/shared-contracts/releases/inputs';
import type { Command } from 'commander';
import type { Db } from '../../platform/database/tables';
import { OperatorError } from '../../platform/errors/operator-error';
import { createDeployToken, listDeployTokens, revokeDeployToken } from '../../web/releases/deploy-tokens';
import { asColumns } from './release-list';
import type { Terminal } from './terminal';

async function withDatabase<Result>(terminal: Terminal, work: (db: Db) => Promise<Result>): Promise<Result> {
  const { withRuntime } = await import('./with-runtime');
  return withRuntime(terminal, async ({ db }) => {
    if (!(await db.selectFrom('categories').select('id').limit(1).executeTakeFirst())) {
      terminal.warn(
        'This shop has never been served. If you meant another, set its HAAT_DATA_DIR or DATABASE_URL.',
      );
    }
    return work(db);
  });
}

async function create(
  terminal: Terminal,
  bundle: string,
  options: { label?: string; publishOnly?: boolean },
): Promise<void> {
  if (!BUNDLE_NAME.test(bundle)) {
    throw new OperatorError(
      'Name the bundle as its folder is named, in 2 to 40 lower-case letters, digits and hyphens.',
    );
  }
  const { label = '', publishOnly = false } = options;
  terminal.print(await withDatabase(terminal, (db) => createDeployToken(db, { bundle, label, publishOnly })));
}

async function list(terminal: Terminal): Promise<void> {
  const rows = (await withDatabase(terminal, listDeployTokens)).map(
    ({ id, bundle, label, publish_only, revoked_at }) => {
      const may = publish_only ? 'publish' : 'publish, promote';
      return [id, bundle, revoked_at === null ? may : 'nothing (revoked)', label];
    },
  );
  terminal.print(asColumns([['ID', 'BUNDLE', 'MAY', 'LABEL'], ...rows]));
}

async function revoke(terminal: Terminal, token: string): Promise<void> {
  if (!(await withDatabase(terminal, (db) => revokeDeployToken(db, token)))) {
    throw new OperatorError('There is no such token, so look for its id with `haat release tokens`.');
  }
  terminal.warn('The token is revoked.');
}

export function addTokenCommands(release: Command, terminal: Terminal): void {
  release
    .command('token <name>')
    .description('on the server: print a new deploy token for that bundle')
    .option('--publish-only', 'it can check, publish and preview, but not change what is live')
    .option('--label <text>', 'how the history names its holder')
    .action(create.bind(null, terminal));
  release
    .command('tokens')
    .description('on the server: list the deploy tokens')
    .action(list.bind(null, terminal));
  release
    .command('revoke <token>')
    .description('on the server: revoke a deploy token, or its id')
    .action(revoke.bind(null, terminal));
}
