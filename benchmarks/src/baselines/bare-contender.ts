import path from 'node:path';
import type { HaatContender } from '../api/haat-contender';
import { withConnection } from '../api/load';
import type { Contender } from '../api/shopping';
import { forkServer } from './child-server';

/** Answers Haat's reads with the very bytes that Haat sent. It stores nothing, so it takes no orders. */
export async function bareContender(haat: HaatContender): Promise<Contender> {
  const replies = new Map<string, Buffer>();
  await withConnection(haat.origin, async (send) => {
    for (const each of haat.paths) replies.set(each, (await send({ path: each })).bytes());
  });
  return {
    ...(await forkServer(path.join(__dirname, 'bare-server.ts'), replies)),
    name: 'bare Fastify',
    warmUpSeconds: 1,
    work: { ...haat.work, checkout: undefined },
  };
}
