import { previewPicture } from '@haat/shared-contracts/media/preview-picture';
import type { PageMeta } from '@haat/shared-contracts/page/first-paint';
import { DEFAULT_SETTINGS, type PublicSettings } from '@haat/shared-contracts/settings/settings';
import { escapeHtml, scriptJson } from '../../platform/http/html';

function defaultDescription({ deliveryPromise }: PublicSettings): string {
  return `Shop online, with ${deliveryPromise ? '' : 'free delivery and '}cash on delivery.`;
}

function absolute(link: string | undefined, origin: string): string | undefined {
  return link && URL.canParse(link, origin) ? new URL(link, origin).href : undefined;
}

export function titleOf({ title }: PageMeta, shopName: string): string {
  return title ? `${title} | ${shopName}` : shopName;
}

/** For search engines and link previews. Every value stays text. */
export function metaTags(meta: PageMeta, store: PublicSettings, origin: string): string[] {
  const { name: shopName, logoUrl, look } = store;
  const description = meta.description || defaultDescription(store);
  const [canonical, image] = [
    absolute(meta.canonical, origin),
    absolute(meta.image ?? previewPicture(logoUrl), origin),
  ];
  const tags = (attribute: string, contents: Record<string, string | undefined | false>): string[] =>
    Object.entries(contents).flatMap(([name, content]) =>
      content ? [`<meta ${attribute}="${name}" content="${escapeHtml(content)}">`] : [],
    );
  return [
    ...tags('name', {
      description,
      robots: meta.noIndex && 'noindex',
      'twitter:card': image && (meta.image ? 'summary_large_image' : 'summary'),
      'theme-color': look.brandColor !== DEFAULT_SETTINGS.look.brandColor && look.brandColor,
    }),
    ...tags('property', {
      'og:site_name': shopName,
      'og:type': meta.type ?? 'website',
      'og:title': meta.title ?? shopName,
      'og:description': description,
      'og:url': canonical,
      'og:image': image,
    }),
    ...(canonical ? [`<link rel="canonical" href="${escapeHtml(canonical)}">`] : []),
    ...(meta.jsonLd ? [`<script type="application/ld+json">${scriptJson(meta.jsonLd)}</script>`] : []),
  ];
}
