import { promisify } from 'node:util';
import { Parser } from 'htmlparser2';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { UnreadableFile } from './grid';

const MAX_PARTS = 10_000;
const MAX_UNPACKED_MB = 400;
const MAX_DEPTH = 100;

export interface XmlReader {
  /** Names come without their namespace prefix. */
  open?(name: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(name: string): void;
  /** Asked between chunks. */
  done?(): boolean;
}

/** Streams one XML part. A part that is not there reads as empty. */
export type ReadPart = (path: string, reader: XmlReader) => Promise<void>;

function entriesOf(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => entries.set(entry.fileName.toLowerCase(), entry));
    zip.on('end', () => resolve(entries)).on('error', reject);
  });
}

function xmlParser(reader: XmlReader): Parser {
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let depth = 0;
  return new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > MAX_DEPTH) throw new Error('Its XML is nested too deeply');
        reader.open?.(local(name), attributes);
      },
      ontext: (text) => reader.text?.(text),
      onclosetag(name) {
        depth -= 1;
        reader.close?.(local(name));
      },
    },
    { xmlMode: true },
  );
}

/** The unzipper holds each part to its declared size, so a file that would unpack to too much is never unpacked. */
export async function openWorkbook(file: Buffer): Promise<ReadPart> {
  const zip = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(file, {});
  if (zip.entryCount > MAX_PARTS) throw new Error('It has too many parts');
  const entries = await entriesOf(zip);
  const xmlParts = [...entries.values()].filter(({ fileName }) => /\.(xml|rels)$/i.test(fileName));
  if (xmlParts.reduce((bytes, part) => bytes + part.uncompressedSize, 0) > MAX_UNPACKED_MB * 1024 * 1024)
    throw new UnreadableFile(
      `The workbook unpacks to more than ${MAX_UNPACKED_MB} MB. Save the sheet as CSV UTF-8`,
    );

  return async (path, reader) => {
    const entry = entries.get(path.toLowerCase());
    if (!entry || !xmlParts.includes(entry)) return;
    const stream = await promisify(zip.openReadStream.bind(zip))(entry);
    const parser = xmlParser(reader);
    for await (const chunk of stream.setEncoding('utf8')) {
      parser.write(chunk as string);
      if (reader.done?.()) return;
    }
    parser.end();
  };
}
