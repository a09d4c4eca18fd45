import { ownPictureHash, srcSetOf } from '@haat/shared-contracts/media/pictures';
import type { PageMeta } from '@haat/shared-contracts/page/first-paint';
import { escapeHtml } from '../../platform/http/html';
import { fileUrl, type Release } from '../releases/release';
import type { InlineSheet } from './first-paint/inline-sheets';
import type { RouteMatch } from './match-route';

/** More would hold up the first, which is usually the largest. */
const MAX_PRELOADED_PICTURES = 4;

/** A preload is used only if these attributes equal those of the later request. */
function source(attribute: 'src' | 'href', release: Release, file: string): string {
  const integrity = escapeHtml(release.description.files[file]?.integrity ?? '');
  return `${attribute}="${escapeHtml(fileUrl(release, file))}" integrity="${integrity}" crossorigin="anonymous"`;
}

function filesOf(release: Release, modules: string[], shell: Release): string[] {
  const { entry, modules: built } = release.description;
  if (modules.length === 0) return [];
  return [
    ...new Set([...(release === shell ? [] : [entry]), ...modules.flatMap((module) => built[module] ?? [])]),
  ];
}

/**
 * Tags for every file that the page will need, so that all load in parallel. A route's files are included only if
 * it is public: the server cannot tell who is asking, and a shopper must not download admin code.
 */
export function fileTags(
  shell: Release,
  remotes: Release[],
  match: RouteMatch | undefined,
  painted: InlineSheet[] | undefined,
): Record<'sheets' | 'code', string[]> {
  const page = match?.route.access === 'public' ? match : undefined;
  const needed = [shell, ...remotes]
    .toSorted((a, b) => Number(b === page?.release) - Number(a === page?.release))
    .flatMap((release) => {
      const modules = [
        ...(release === page?.release ? [page.route.module] : []),
        ...release.description.services,
      ];
      return filesOf(release, modules, shell).map((file) => ({ release, file }));
    });
  const styles = needed.filter(
    ({ file }) => file.endsWith('.css') && !painted?.some((sheet) => sheet.file === file),
  );
  const scripts = needed.filter(({ file }) => file.endsWith('.js'));
  return {
    sheets:
      // `data-href` tells webpack's runtime that the sheet is already loaded.
      painted?.map(({ file, css }) => `<style data-href="${escapeHtml(file)}">${css}</style>`) ??
      shell.description.styles.map((file) => `<link rel="stylesheet" ${source('href', shell, file)}>`),
    code: [
      `<script defer ${source('src', shell, shell.description.entry)} data-release="${shell.id}"></script>`,
      ...styles.map(
        ({ release, file }) => `<link rel="preload" as="style" ${source('href', release, file)}>`,
      ),
      ...scripts.map(
        ({ release, file }) => `<link rel="preload" as="script" ${source('href', release, file)}>`,
      ),
    ],
  };
}

/** The browser then asks for them while the styles still arrive. One that cannot read AVIF waits for the markup. */
export function pictureTags({ pictures = [] }: PageMeta): string[] {
  const tags = pictures.flatMap(({ src, sizes }) => {
    const hash = ownPictureHash(src);
    if (!hash) return [];
    const choice = `imagesrcset="${srcSetOf(hash, 'avif')}" imagesizes="${escapeHtml(sizes)}"`;
    return `<link rel="preload" as="image" type="image/avif" ${choice} fetchpriority="high" referrerpolicy="no-referrer">`;
  });
  return tags.slice(0, MAX_PRELOADED_PICTURES);
}
