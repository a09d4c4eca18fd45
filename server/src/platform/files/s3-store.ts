import { createHash, randomUUID } from 'node:crypto';
import { AwsClient } from 'aws4fetch';
import { causeOf, OperatorError } from '../errors/operator-error';
import { isSafeKey, requireSafeKey, type FileStore } from './file-store';

export interface S3Settings {
  /** The bucket's address, with an optional folder in it, and no last slash. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

/** For a whole call, with its retries and its body. */
const TIMEOUT_MS = 20_000;

class StoreUnavailable extends OperatorError {
  readonly code = 'STORE_UNAVAILABLE';

  constructor(cause: string) {
    super(
      `Haat cannot use the file store (${cause}), so check that it is running and that S3_URL, S3_REGION and the S3 keys are right.`,
    );
  }
}

export function s3Store({ url, region, accessKeyId, secretAccessKey }: S3Settings): FileStore {
  const client = new AwsClient({ accessKeyId, secretAccessKey, region, service: 's3', retries: 2 });

  /** Null when the bucket has no such key. */
  async function call(method: 'GET' | 'PUT' | 'DELETE', key: string, body?: Buffer): Promise<Buffer | null> {
    let reply: Response;
    let content: Buffer;
    try {
      reply = await client.fetch(`${url}/${key.replaceAll('@', '%40')}`, {
        method,
        body: body && new Uint8Array(body),
        // Signing the body lets the store refuse one that was changed on the way.
        headers: {
          'x-amz-content-sha256': createHash('sha256')
            .update(body ?? '')
            .digest('hex'),
        },
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      content = Buffer.from(await reply.arrayBuffer());
    } catch (error) {
      throw new StoreUnavailable(causeOf((error as Error).cause ?? error));
    }
    if (reply.ok) return content;
    // A missing bucket is a 404 too, and must not pass for a missing file.
    const code = /<Code>(\w{1,60})<\/Code>/.exec(content.toString())?.[1];
    if (code === 'NoSuchKey' && method !== 'PUT') return null;
    throw new StoreUnavailable(`it answered ${reply.status} ${code ?? reply.statusText}`.trim());
  }

  return {
    read: async (key) => (isSafeKey(key) ? call('GET', key) : null),
    async write(key, content) {
      await call('PUT', requireSafeKey(key), content);
    },
    async remove(key) {
      await call('DELETE', requireSafeKey(key));
    },
  };
}

/** Checks that the store can write, read and delete, using a temporary file. */
export async function probeStore(store: FileStore): Promise<void> {
  const key = `probe-${randomUUID()}`;
  await store.write(key, Buffer.from(key));
  const written = await store.read(key);
  await store.remove(key);
  if (written?.toString() !== key || (await store.read(key))) {
    throw new StoreUnavailable('it does not answer as an S3 store does');
  }
}
