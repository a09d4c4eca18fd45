import type { Variant } from './product';

const SPELLINGS = {
  color: /^colou?rs?$/i,
  size: /^sizes?$/i,
  material: /^(material|fabric)$/i,
  pattern: /^pattern$/i,
};

/** Those of a variant's options that search engines and product feeds have a name for, under that name. */
export function standardOptions({ options }: Variant): Record<string, string> {
  return Object.fromEntries(
    Object.entries(SPELLINGS).flatMap(([standard, spelling]) =>
      Object.entries(options)
        .filter(([name]) => spelling.test(name))
        .map(([, value]) => [standard, value]),
    ),
  );
}
