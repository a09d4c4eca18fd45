import { createReadStream, createWriteStream } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import { MAX_ENTRY_BYTES, newSeal, SEAL, type Entry } from './format';

/** Resolves once there is room for the next entry. */
export type AddEntry = (entry: Entry) => Promise<void>;

/** Writes and seals a new file that only its owner can read. */
export async function writeArchive<Result>(
  file: string,
  fill: (add: AddEntry) => Promise<Result>,
): Promise<Result> {
  const tar = pack();
  const seal = newSeal();
  const written = pipeline(
    tar as unknown as Readable,
    // Most of the bytes are pictures, which do not shrink.
    createGzip({ level: 1 }),
    createWriteStream(file, { flags: 'wx', mode: 0o600, flush: true }),
  );
  let failure: { error: unknown } | undefined;
  let interrupt: (error: unknown) => void = () => undefined;
  const settled = written.catch((error: unknown) => {
    failure = { error };
    interrupt(error);
  });
  const put: AddEntry = ({ name, content }) =>
    new Promise((resolve, reject) => {
      if (failure) throw failure.error;
      if (content.length > MAX_ENTRY_BYTES) throw new Error(`${name} is too large for a backup`);
      interrupt = reject;
      tar
        .entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()))
        .on('error', reject);
    });
  try {
    const result = await fill((entry) => {
      seal.add(entry);
      return put(entry);
    });
    await put({ name: SEAL, content: Buffer.from(seal.digest()) });
    tar.finalize();
    await written;
    return result;
  } catch (error) {
    tar.destroy();
    await settled;
    throw error;
  }
}

/** Every entry but the seal. It ends without an error only if the whole file is as it was written. */
export async function* readArchive(file: string): AsyncGenerator<Entry> {
  const tar = extract();
  const read = pipeline(createReadStream(file), createGunzip(), tar as unknown as Writable);
  // A failure also reaches the loop below, through the tar stream.
  read.catch(() => undefined);
  const seal = newSeal();
  let sealed = false;
  for await (const stream of tar) {
    const { name, type, size = 0 } = stream.header;
    if (sealed || type !== 'file' || size > MAX_ENTRY_BYTES)
      throw new Error(`${JSON.stringify(name)} does not belong in it`);
    const entry = { name, content: await buffer(stream as unknown as Readable) };
    sealed = name === SEAL;
    if (sealed) {
      if (entry.content.toString() !== seal.digest()) throw new Error('it does not match its hash');
    } else {
      seal.add(entry);
      yield entry;
    }
  }
  await read;
  if (!sealed) throw new Error('its end is missing');
}
