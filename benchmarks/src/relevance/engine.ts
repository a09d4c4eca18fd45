export interface Engine {
  name: string;
  /** The ids of the first ten products. */
  search: (q: string) => Promise<string[]>;
  stop: () => Promise<void>;
}

export async function fetchJson<Reply>(url: string, init?: RequestInit): Promise<Reply> {
  const reply = await fetch(url, init);
  if (!reply.ok) throw new Error(`${url} got ${reply.status}: ${await reply.text()}`);
  return (await reply.json()) as Reply;
}
