import { readdirSync } from 'node:fs';
import path from 'node:path';
import { createDeployToken } from '../web/releases/deploy-tokens';
import { SAMPLE_BUNDLE, sampleContext, type TopicSamples } from './sample-context';
import type { Person, TestShop } from './test-shop';

const FOLDER = path.join(__dirname, 'samples');
const TOPICS = readdirSync(FOLDER).map(
  (file) => jest.requireActual<{ samples: TopicSamples }>(path.join(FOLDER, file)).samples,
);

export interface Sample {
  params: Record<string, string>;
  query?: string;
  body?: Record<string, unknown>;
}

export function deployToken(t: TestShop, bundle = SAMPLE_BUNDLE, publishOnly = false): Promise<string> {
  return createDeployToken(t.db, { bundle, label: 'Test', publishOnly });
}

/** A well-formed request for any route. The ids in its path are of things that belong to the holder. */
export async function sampleRequest(t: TestShop, call: string, holder: Person): Promise<Sample> {
  const topics = TOPICS.map((samples) => samples(sampleContext(t, call, holder)));
  const params: Sample['params'] = {};
  for (const [name] of call.matchAll(/:\w+|\*/g)) {
    // A later topic may give a parameter its own meaning, for its own calls.
    params[name] = (await topics.findLast((topic) => topic.values?.[name])?.values?.[name]?.()) ?? 'unknown';
  }
  return {
    params,
    query: await topics.find((topic) => topic.queries?.[call])?.queries?.[call]?.(),
    body: await topics.find((topic) => topic.bodies?.[call])?.bodies?.[call]?.(),
  };
}

export function fillPath(path: string, params: Sample['params']): string {
  return path.replace(/:\w+|\*/g, (name) => params[name] ?? '');
}
