/** `haat release ...` for a team: these commands work from anywhere, over HTTP. */

import type { BundleOverview, PreviewLink } from '@haat/shared-contracts/releases/overview';
import type { Command } from 'commander';
import { describeBundles } from './release-list';
import { callShop, readBuild, shopUrl } from './release-client';

interface Options {
  promote?: boolean;
  canary?: string;
  expect?: string;
  baseUrl?: string;
}

const EXPECT = ['--expect <id>', 'refuse unless that release is the live one'] as const;
const CANARY = ['--canary <percent>', 'give it to that share of browsers only'] as const;
const BASE_URL = ['--base-url <url>', "where the files are, when they live on your team's own host"] as const;

/** Tells what the shop said. That goes to standard error, which leaves standard output to ids and links. */
async function act<Data>(bundle: string, action: string, body: object): Promise<Data> {
  const { msg, data } = await callShop<Data>(process.env, `/${encodeURIComponent(bundle)}/${action}`, body);
  console.error(msg);
  return data;
}

async function promote(bundle: string, id: string, { canary, expect }: Options): Promise<void> {
  await act(bundle, 'promote', { id, canary: canary?.replace(/%$/, ''), expect });
}

async function publish(folder: string, options: Options): Promise<void> {
  const { bundle, body } = await readBuild(folder, options.baseUrl);
  const { id } = await act<{ id: string }>(bundle, 'publish', body);
  console.log(id);
  if (options.promote || options.canary) await promote(bundle, id, options);
}

async function check(folder: string, { baseUrl }: Options): Promise<void> {
  const { bundle, body } = await readBuild(folder, baseUrl);
  await act(bundle, 'check', body);
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const { data } = await callShop<BundleOverview[]>(process.env, '');
  console.log(json ? JSON.stringify(data, null, 2) : describeBundles(data));
}

async function preview(releases: string[], { minutes }: { minutes?: string }): Promise<void> {
  const { data } = await callShop<PreviewLink>(process.env, '/previews', { releases, minutes });
  for (const { problem } of data.findings) console.error(`The gate would refuse this: ${problem}`);
  console.log(new URL(data.url, shopUrl(process.env)).href);
}

export function addReleaseCommands(release: Command): void {
  release
    .command('check <dir>')
    .description('put a build through the gate, and store nothing')
    .option(...BASE_URL)
    .action(check);
  release
    .command('publish <dir>')
    .description("store a build as a release, and print the release's id")
    .option('--promote', 'also make it live')
    .option(...CANARY)
    .option(...EXPECT)
    .option(...BASE_URL)
    .action(publish);
  release
    .command('promote <name> <id>')
    .description('make a release live, if the gate agrees')
    .option(...CANARY)
    .option(...EXPECT)
    .action(promote);
  release
    .command('rollback <name>')
    .description('withdraw the canary, or else bring back the release that was live before')
    .option(...EXPECT)
    .action((bundle: string, { expect }: Options) => act<undefined>(bundle, 'rollback', { expect }));
  release
    .command('list')
    .description("show the bundle's releases and their failures")
    .option('--json', 'as JSON, with the history')
    .action(list);
  release
    .command('preview <id...>')
    .description('print a link that shows the live shop with those releases swapped in')
    .option('--minutes <n>', 'how long the link works (default: a day)')
    .action(preview);
  release
    .command('prune <name>')
    .description('remove the releases that have long been unused')
    .option('--days <n>', 'how long (default: 30)')
    .action((bundle: string, { days }: { days?: string }) => act<undefined>(bundle, 'prune', { days }));
}
