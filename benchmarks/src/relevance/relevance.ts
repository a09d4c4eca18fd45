/** The precision of the first ten search results, by kind of query. README.md in this folder gives the method. */

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import type { Engine } from './engine';
import { importCatalogues, startHaat } from './haat-engine';
import { listingOf, rightProducts, type Listing } from './judge';
import { startMeilisearch } from './meilisearch-engine';
import { NONSENSE, readQueries, type JudgedQuery } from './queries';
import { listWrongResults, tabulatePrecision, type Outcome } from './report';

const USAGE = 'Usage: relevance CATALOGUE [QUERIES] [--rivals] [--keep FOLDER] [--wrong]';
const TUNING = path.join(__dirname, 'tuning.json');
const HELD_OUT = path.join(__dirname, 'held-out.json');

async function runQueries(
  queries: JudgedQuery[],
  listings: Listing[],
  engines: Engine[],
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const query of queries) {
    const right = new Set(rightProducts(query, listings).map(({ _id }) => _id));
    if (right.size === 0 && query.kind !== NONSENSE) continue;
    outcomes.push({ query, right, found: await Promise.all(engines.map(({ search }) => search(query.q))) });
  }
  return outcomes;
}

export async function benchRelevance(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { rivals: { type: 'boolean' }, keep: { type: 'string' }, wrong: { type: 'boolean' } },
  });
  const [catalogue, queryFile, ...extra] = positionals;
  if (!catalogue || extra.length > 0) throw new Error(USAGE);
  // Whoever reads the wrong results is tuning, and must not see the held-out queries.
  const files = queryFile ? [queryFile] : values.wrong ? [TUNING] : [TUNING, HELD_OUT];
  const sets = files.map((file) => ({ name: path.basename(file), queries: readQueries(file) }));

  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-relevance-'));
  const engines: Engine[] = [];
  try {
    const haat = await startHaat(await importCatalogues(catalogue, values.keep ?? scratch));
    engines.push(haat);
    const products = await haat.products();
    if (values.rivals) engines.push(await startMeilisearch(products, scratch));
    const listings = products.map(listingOf);
    const engineNames = engines.map(({ name }) => name);
    for (const { name, queries } of sets) {
      const outcomes = await runQueries(queries, listings, engines);
      if (values.wrong) console.log(listWrongResults(outcomes, products));
      console.log(`\n${name}, on ${products.length} products\n\n${tabulatePrecision(outcomes, engineNames)}`);
      const skipped = queries.length - outcomes.length;
      if (skipped > 0) console.log(`\nQueries left out because no product is right for them: ${skipped}`);
    }
  } finally {
    await Promise.all(engines.map(({ stop }) => stop()));
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
