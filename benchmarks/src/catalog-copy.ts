import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '@haat/system-tests/testing/shop-process';

const PAGE = 'src/listing/listing-body.tsx';
const ANCHOR = '<div className={styles.toolbar}';

export interface CatalogCopy {
  directory: string;
  /** Edits the listing's source, so that it shows that text. */
  show: (text: string) => void;
}

/** A copy of the real catalog to edit, so that a benchmark never touches the sources. */
export function copyCatalog(): CatalogCopy {
  const source = path.join(ROOT, 'mfe-catalog');
  const directory = path.join(ROOT, '.cache/bench/mfe-catalog');
  fs.rmSync(directory, { recursive: true, force: true });
  fs.cpSync(source, directory, {
    recursive: true,
    filter: (file) => !/^(dist|node_modules)$/.test(path.basename(file)),
  });
  const original = fs.readFileSync(path.join(source, PAGE), 'utf8');
  if (!original.includes(ANCHOR))
    throw new Error(`The benchmark edits ${ANCHOR}, which ${PAGE} no longer has.`);
  return {
    directory,
    show: (text) =>
      fs.writeFileSync(path.join(directory, PAGE), original.replace(ANCHOR, `<p>${text}</p>${ANCHOR}`)),
  };
}
