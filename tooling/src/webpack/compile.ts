import { promisify } from 'node:util';
import { webpack, type Configuration } from 'webpack';

/** Runs one build to its end, cache included. It rejects with webpack's errors. */
export async function compile(config: Configuration): Promise<void> {
  const compiler = webpack(config);
  const stats = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();
  if (stats?.hasErrors()) throw new Error(stats.toString('errors-only'));
}
