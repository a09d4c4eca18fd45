import { nameOf, type Release } from '../release';
import type { Violation, Rule } from './composition';

/** The server has its own routes under these, so no page there would load. */
const SERVER_PREFIXES = [
  'api',
  'bundles',
  'feed.xml',
  'healthz',
  'media',
  'metrics',
  'preview',
  'robots.txt',
  'sitemap.xml',
];
const REMEDY = 'Give the page another path.';

interface Claim {
  release: Release;
  path: string;
  /** In lower case, as the router ignores case. Null stands for a parameter. */
  segments: (string | null)[];
}

function segmentsOf(path: string): Claim['segments'] {
  const parts = path.toLowerCase().split('/').filter(Boolean);
  return parts.map((part) => (part.startsWith(':') ? null : part));
}

function overlap(a: Claim['segments'], b: Claim['segments']): boolean {
  return a.length === b.length && a.every((part, at) => part === null || b[at] === null || part === b[at]);
}

function clash(a: Claim, b: Claim, listingPaths: string[]): boolean {
  if (!overlap(a.segments, b.segments)) return false;
  if (a.segments.every((part, at) => part === b.segments[at])) return true;
  if (a.release === b.release) return false;
  // A fixed path such as /products/upload may match another bundle's pattern, unless it is a category's listing.
  const fixed = [a, b].find(({ segments }) => !segments.includes(null));
  return !fixed || listingPaths.some((path) => overlap(segmentsOf(path), fixed.segments));
}

export const routesDoNotClash: Rule = ({ releases, listingPaths }) => {
  const claims = releases.flatMap((release) =>
    release.description.routes.map(({ path }): Claim => ({ release, path, segments: segmentsOf(path) })),
  );
  const named = ({ release, path }: Claim): string => `${path} of ${nameOf(release)}`;
  return claims.flatMap((claim, at): Violation[] => {
    const [first] = claim.segments;
    if (first === null || SERVER_PREFIXES.includes(first ?? '')) {
      return [
        { problem: `The route ${named(claim)} clashes with paths that the server answers.`, remedy: REMEDY },
      ];
    }
    return claims
      .slice(at + 1)
      .filter((other) => clash(claim, other, listingPaths))
      .map((other) => ({
        problem: `The route ${named(claim)} clashes with ${named(other)}.`,
        remedy: REMEDY,
      }));
  });
};
