import type { Person, TestShop } from './test-shop';

export const SAMPLE_BUNDLE = 'mfe-catalog';

export function sampleContext(t: TestShop, call: string, holder: Person) {
  const asOwner = async (method: 'GET' | 'POST' | 'PUT' | 'DELETE', url: string, body?: object) =>
    (await t.call(t.owner, method, url, body)).data;
  return { t, call, holder, asOwner };
}

type Makers<Value> = Record<string, () => Value | Promise<Value>>;

/** What each file in `samples/` exports as `samples`. */
export type TopicSamples = (context: ReturnType<typeof sampleContext>) => {
  /** By path parameter, such as `:orderId`. */
  values?: Makers<string>;
  /** By call, such as `POST /api/carts`. */
  bodies?: Makers<Record<string, unknown>>;
  queries?: Makers<string>;
};
