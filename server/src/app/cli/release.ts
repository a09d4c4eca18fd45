/** `haat release ...` for a team: these commands work from anywhere, over HTTP. */

import type { ApiCall, DataOf } from '@haat/shared-contracts/api/call';
import * as calls from '@haat/shared-contracts/releases/calls';
import { InvalidArgumentError, type Command } from 'commander';
import { OperatorError } from '../../platform/errors/operator-error';
import { callShop, commitAt, readBuild, shopUrl, type ShopInput } from './release-client';
import { describeBundles, describeErrors } from './release-list';
import type { Terminal } from './terminal';

interface Options {
  promote?: boolean;
  canary?: number;
  expect?: string;
  baseUrl?: string;
  commit?: string;
}

/** An unset variable in a CI job gives an empty value, which must not mean every browser. */
function percentage(text: string): number {
  if (/^(100|[1-9]\d?)%?$/.test(text)) return parseInt(text, 10);
  throw new InvalidArgumentError('It must be a whole number from 1 to 100.');
}

const EXPECT = ['--expect <id>', 'refuse unless that release is the live one'] as const;
const CANARY = ['--canary <percent>', 'give it to that share of browsers only', percentage] as const;
const BASE_URL = ['--base-url <url>', "where the files are, when they live on your team's own host"] as const;

/** Makes the call, and prints the shop's message to standard error. Standard output is kept for ids and links. */
async function send<Call extends ApiCall>(
  terminal: Terminal,
  call: Call,
  input: ShopInput<Call>,
): Promise<DataOf<Call>> {
  const { msg, data } = await callShop(terminal.env, call, input);
  terminal.warn(msg);
  return data;
}

async function promote(
  terminal: Terminal,
  bundle: string,
  id: string,
  { canary, expect }: Options,
): Promise<void> {
  await send(terminal, calls.promoteRelease, { params: { bundle }, body: { id, canary, expect } });
}

async function publish(terminal: Terminal, folder: string, options: Options): Promise<void> {
  const goesLive = options.promote || options.canary !== undefined;
  if (options.expect !== undefined && !goesLive)
    throw new OperatorError('--expect guards a promotion, so add --promote or --canary.');
  const build = await readBuild(folder, options.baseUrl);
  const commit = options.commit ?? (await commitAt(folder));
  const { id } = await send(terminal, calls.publishRelease, { ...build, body: { ...build.body, commit } });
  terminal.print(id);
  if (goesLive) await promote(terminal, build.params.bundle, id, options);
}

async function check(terminal: Terminal, folder: string, { baseUrl }: Options): Promise<void> {
  await send(terminal, calls.checkRelease, await readBuild(folder, baseUrl));
}

async function rollBack(terminal: Terminal, bundle: string, { expect }: Options): Promise<void> {
  await send(terminal, calls.rollBackRelease, { params: { bundle }, body: { expect } });
}

async function disable(terminal: Terminal, bundle: string, { expect }: Options): Promise<void> {
  await send(terminal, calls.disableBundle, { params: { bundle }, body: { expect } });
}

async function errors(terminal: Terminal, bundle: string, id: string): Promise<void> {
  const { data } = await callShop(terminal.env, calls.listReleaseErrors, {
    params: { bundle },
    query: { id },
  });
  terminal.print(describeErrors(data));
}

async function prune(terminal: Terminal, bundle: string, { days }: { days?: string }): Promise<void> {
  await send(terminal, calls.pruneReleases, { params: { bundle }, body: { days } });
}

async function list(terminal: Terminal, { json }: { json?: boolean }): Promise<void> {
  const { data } = await callShop(terminal.env, calls.listBundles, {});
  terminal.print(json ? JSON.stringify(data, null, 2) : describeBundles(data));
}

async function preview(
  terminal: Terminal,
  releases: string[],
  { minutes }: { minutes?: string },
): Promise<void> {
  const { data } = await callShop(terminal.env, calls.createPreview, { body: { releases, minutes } });
  for (const { problem } of data.findings) terminal.warn(`The gate would refuse this: ${problem}`);
  terminal.print(new URL(data.url, shopUrl(terminal.env)).href);
}

export function addReleaseCommands(program: Command, terminal: Terminal): Command {
  const release = program.command('release').description('publish, promote and roll back bundles');
  release
    .command('check <dir>')
    .description('put a build through the gate, and store nothing')
    .option(...BASE_URL)
    .action(check.bind(null, terminal));
  release
    .command('publish <dir>')
    .description("store a build as a release, and print the release's id")
    .option('--promote', 'also make it live')
    .option('--commit <hash>', "the commit that it was built from (default: git's HEAD there)")
    .option(...CANARY)
    .option(...EXPECT)
    .option(...BASE_URL)
    .action(publish.bind(null, terminal));
  release
    .command('promote <name> <id>')
    .description('make a release live, if the gate agrees')
    .option(...CANARY)
    .option(...EXPECT)
    .action(promote.bind(null, terminal));
  release
    .command('rollback <name>')
    .description('withdraw the canary, or else bring back the release that was live before')
    .option(...EXPECT)
    .action(rollBack.bind(null, terminal));
  release
    .command('disable <name>')
    .description('take a remote out of the shop, until a rollback or a promotion')
    .option(...EXPECT)
    .action(disable.bind(null, terminal));
  release
    .command('errors <name> <id>')
    .description("show a release's errors, at their source lines")
    .action(errors.bind(null, terminal));
  release
    .command('list')
    .description("show the bundle's releases and their failures")
    .option('--json', 'as JSON, with the history')
    .action(list.bind(null, terminal));
  release
    .command('preview <id...>')
    .description('print a link that shows the live shop with those releases swapped in')
    .option('--minutes <n>', 'how long the link works (default: a day)')
    .action(preview.bind(null, terminal));
  release
    .command('prune <name>')
    .description('remove the releases that have long been unused')
    .option('--days <n>', 'how long (default: 30)')
    .action(prune.bind(null, terminal));
  return release;
}
