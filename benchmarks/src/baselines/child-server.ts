import { fork, type ForkOptions, type Serializable } from 'node:child_process';
import { once } from 'node:events';

export interface ChildServer {
  origin: string;
  stop: () => Promise<void>;
}

/** The script is sent `input`, answers with its port on loopback once it is ready, and ends when disconnected. */
export async function forkServer(
  script: string,
  input: Serializable,
  options?: ForkOptions,
): Promise<ChildServer> {
  const child = fork(script, { serialization: 'advanced', ...options });
  const ended = once(child, 'exit');
  child.send(input);
  const [port] = (await Promise.race([once(child, 'message'), ended.then(() => [])])) as unknown[];
  if (typeof port !== 'number') throw new Error(`${script} ended before it was ready.`);
  return {
    origin: `http://127.0.0.1:${port}`,
    async stop() {
      if (child.connected) child.disconnect();
      await ended;
    },
  };
}
