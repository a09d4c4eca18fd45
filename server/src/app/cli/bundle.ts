import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { BUNDLE_NAME } from '@haat/shared-contracts/releases/inputs';
import { SHELL } from '@haat/shared-contracts/releases/release-file';
import type { Command } from 'commander';
import { causeOf, OperatorError } from '../../platform/errors/operator-error';
import type { Terminal } from './terminal';

const PACKAGES = ['shared-contracts', 'shared-ui', 'tooling', 'cypress', 'cli'];

interface Sources {
  template: string;
  /** The folder that has the packages' tarballs. */
  packages: string;
}

type Files = [name: string, content: Buffer | string][];

/** The tarballs go into the repository, since the name @haat on a public registry is not Haat's. */
async function readTarballs(folder: string): Promise<Files> {
  const names = await readdir(folder).catch(() => []);
  const tarballs = PACKAGES.map(async (name): Promise<Files[number]> => {
    const found = names.filter((each) => new RegExp(`^haat-${name}(-[\\d.]+)?\\.tgz$`).test(each));
    if (found.length !== 1) {
      const fault = found.length === 0 ? 'no' : 'more than one';
      throw new OperatorError(
        `${path.resolve(folder)} has ${fault} haat-${name}.tgz, so give --packages the folder that has Haat's five tarballs.`,
      );
    }
    return [`vendor/haat-${name}.tgz`, await readFile(path.join(folder, String(found[0])))];
  });
  return Promise.all(tarballs);
}

/** The template is a remote named mfe-sample, with its pages under /sample. */
async function readTemplate(folder: string, name: string): Promise<Files> {
  const slug = name.replace(/^mfe-(?=.)/, '');
  const title = slug.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
  const words: Record<string, string> = { 'mfe-sample': name, '/sample': `/${slug}`, Sample: title };
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map(async (entry): Promise<Files[number]> => {
      const file = path.join(entry.parentPath, entry.name);
      const text = (await readFile(file, 'utf8')).replace(
        /mfe-sample|\/sample\b|\bSample\b/g,
        (word) => words[word] ?? word,
      );
      // npm leaves a .gitignore out of a tarball.
      return [path.relative(folder, file).replace(/^gitignore$/, '.gitignore'), text];
    });
  return Promise.all(files);
}

async function create(
  terminal: Terminal,
  name: string,
  folder: string,
  { template, packages }: Sources,
): Promise<void> {
  if (!BUNDLE_NAME.test(name) || name === SHELL)
    throw new OperatorError(
      'Name the remote in 2 to 40 lower-case letters, digits and hyphens, such as mfe-offers.',
    );
  const files = [...(await readTemplate(template, name)), ...(await readTarballs(packages))];
  const present: string[] = await readdir(folder).catch(() => []);
  const taken = files.map(([file]) => file.split(/[\\/]/)[0] ?? '').find((top) => present.includes(top));
  if (taken)
    throw new OperatorError(`${folder} already has ${taken}, so nothing was written. Name a new folder.`);
  try {
    for (const [file, content] of files) {
      await mkdir(path.dirname(path.join(folder, file)), { recursive: true });
      await writeFile(path.join(folder, file), content);
    }
  } catch (error) {
    throw new OperatorError(`Haat cannot write to ${folder} (${causeOf(error)}), so name another folder.`);
  }
  terminal.print(`${name} is in ${folder}. Run npm install there, and see its README.md.`);
}

export function addBundleCommands(program: Command, terminal: Terminal, sources: Sources): void {
  program
    .command('bundle')
    .description('start a remote')
    .command('create <name> <dir>')
    .description('write a working remote, for a repository of its own')
    .option('--packages <dir>', "where Haat's tarballs are", sources.packages)
    .action((name: string, folder: string, { packages }: { packages: string }) =>
      create(terminal, name, folder, { ...sources, packages }),
    );
}
