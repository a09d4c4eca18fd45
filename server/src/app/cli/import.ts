import { Option, type Command } from 'commander';
import type { ImportFlags } from './import-file';
import type { Terminal } from './terminal';

export function addImportCommand(program: Command, terminal: Terminal): void {
  program
    .command('import <file>')
    .description('add and update products from a CSV, TSV or xlsx file, all or nothing')
    .option('--category <name>', 'for new products that name none')
    .option('--stock <count>', 'for new products that give none')
    .option(
      '--map <field=header>',
      'read a field from this column; repeat for more',
      (mapping: string, earlier: string[] = []) => [...earlier, mapping],
    )
    .option('--overwrite-stock', 'also set the stock of products that the shop has already')
    .option('--prices-include-tax', "the file's prices are what a buyer pays")
    .addOption(
      new Option('--prices-exclude-tax', "tax is added to the file's prices").conflicts('pricesIncludeTax'),
    )
    .option('--dry-run', 'show what would be done, and change nothing')
    .action(async (file: string, flags: ImportFlags) =>
      (await import('./import-file')).importFile(terminal, file, flags),
    );
  program
    .command('import-worker', { hidden: true })
    .action(async () => (await import('./import-worker')).importWorker());
}
