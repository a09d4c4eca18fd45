import { startShop } from '@haat/system-tests/testing/shop-process';
import { catalogTeam } from './catalog-team';
import { secondsOf, type Figure } from './measure';

const RUNS = 7;

/** A team's round: edit, build, publish and promote, roll back. Each is timed as a whole command. */
export async function benchReleasing(): Promise<Figure[]> {
  const shop = await startShop({ demo: true });
  const samples = { build: [] as number[], publish: [] as number[], rollback: [] as number[] };
  try {
    const { show, build, publish, rollBack } = await catalogTeam(shop);
    await build();
    for (let round = 0; round < RUNS; round += 1) {
      show(`Release ${round}`);
      samples.build.push(await secondsOf(build));
      samples.publish.push(await secondsOf(publish));
      samples.rollback.push(await secondsOf(rollBack));
    }
  } finally {
    await shop.stop();
  }
  return [
    {
      measure: "The catalog's warm production build, after an edit",
      unit: 's',
      samples: samples.build,
      target: 15,
    },
    { measure: '`haat release publish --promote`', unit: 's', samples: samples.publish, target: 3 },
    { measure: '`haat release rollback`', unit: 's', samples: samples.rollback, target: 1 },
  ];
}
