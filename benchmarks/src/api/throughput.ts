/** Requests and checkouts a second, against a bare Fastify route and, with `--rivals`, against Vendure. */

import { bareContender } from '../baselines/bare-contender';
import { rivalsWanted } from '../baselines/install';
import { vendureContender } from '../baselines/vendure/contender';
import { ratios, type Figure } from '../measure';
import { benchDatabases, seededShop } from '../seeded-shop';
import { haatContender, type HaatContender } from './haat-contender';
import { race } from './load';
import type { Contender, Kind } from './shopping';

/** About the most that Vendure imports and indexes in two minutes. */
const PRODUCTS = 5_000;
const ROUNDS = 5;
const ROUND_SECONDS = 2;
/** Checkouts come last, because they change the catalogue. */
const KINDS: Kind[] = ['listing', 'product', 'search', 'checkout'];

interface Field {
  all: Contender[];
  haat: Contender;
  bare: Contender;
  rival?: Contender;
}

async function measure(kind: Kind, { all, haat, bare, rival }: Field): Promise<Figure[]> {
  const runners = all.flatMap((each) => (each.work[kind] ? [{ ...each, work: each.work[kind] }] : []));
  const rates = await race(runners, ROUNDS, ROUND_SECONDS);
  const figures: Figure[] = runners.map(({ name }, at) => ({
    measure: `${kind}: ${name}`,
    unit: 'a second',
    samples: rates[at] ?? [],
  }));
  const ratesOf = ({ name }: Contender): number[] =>
    rates[runners.findIndex((each) => each.name === name)] ?? [];
  const against = (other: Contender): Figure => ({
    measure: `${kind}: ${haat.name} against ${other.name}`,
    unit: 'times',
    samples: ratios(ratesOf(haat), ratesOf(other)),
  });
  if (bare.work[kind]) figures.push(against(bare));
  if (rival) figures.push({ ...against(rival), floor: kind === 'checkout' ? 30 : 10 });
  return figures;
}

export async function benchApi(products = PRODUCTS): Promise<Figure[]> {
  const rivalUrl = rivalsWanted() ? process.env.TEST_DATABASE_URL : undefined;
  if (rivalsWanted() && !rivalUrl) {
    throw new Error('Vendure needs PostgreSQL. Set TEST_DATABASE_URL, or run this under .ci/with-services.');
  }
  const stops: (() => Promise<void>)[] = [];
  try {
    const haats: HaatContender[] = [];
    for (const { name, postgresUrl } of benchDatabases()) {
      const shop = await seededShop({ products, postgresUrl });
      stops.push(shop.stop);
      haats.push(await haatContender(`Haat on ${name}`, shop));
    }
    // On PostgreSQL, where there is one.
    const haat = haats.at(-1) as HaatContender;
    const bare = await bareContender(haat);
    stops.push(bare.stop);
    const rival = rivalUrl ? await vendureContender(haat.shopping, rivalUrl) : undefined;
    if (rival) stops.push(rival.stop);

    const { listings, terms } = haat.shopping;
    console.log(`${products} products, ${listings.length} listing pages, ${terms.length} search terms`);
    const all = [...haats, bare, ...(rival ? [rival] : [])];
    const figures: Figure[] = [];
    for (const kind of KINDS) figures.push(...(await measure(kind, { all, haat, bare, rival })));
    for (const contender of all) await contender.checkOrders?.();
    return figures;
  } finally {
    for (const stop of stops) await stop();
  }
}
