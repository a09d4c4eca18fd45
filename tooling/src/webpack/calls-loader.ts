import type { ApiCall } from '@haat/shared-contracts/api/call';
import { createRequire } from 'node:module';
import type { LoaderContext } from 'webpack';

/** Replaces a topic's `calls.ts` with the few fields that a page reads, so that no schema reaches a browser. */
export default function callsLoader(this: LoaderContext<unknown>): string {
  const load = createRequire(this.resourcePath);
  // The development server must see an edit.
  Reflect.deleteProperty(load.cache, this.resourcePath);
  return Object.entries(load(this.resourcePath) as Record<string, Partial<ApiCall>>)
    .map(([name, { method, path, access, staff, byOrderLink, sends }]) => {
      if (!method)
        throw new Error(`${name} is not a call. A calls.ts exports calls only, so move it to another file.`);
      return `export const ${name} = ${JSON.stringify({ method, path, access, staff, byOrderLink, sends })};`;
    })
    .join('\n');
}
