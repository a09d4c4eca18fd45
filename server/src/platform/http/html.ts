import { PAGE_STYLE } from './page-style';

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** JSON that cannot end its script element or open a comment in it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

const FAVICON = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#60bb32"/>' +
    '<path d="M8.5 7h15l3 7a3.5 3.5 0 0 1-7 0 3.5 3.5 0 0 1-7 0 3.5 3.5 0 0 1-7 0zM8 19.3h2.5V23h11v-3.7H24v6.2H8z" fill="#14300a"/></svg>',
);

export function htmlDocument(head: string[], body: string[], title = 'Haat'): string {
  return [
    '<!doctype html>',
    '<html lang="en-IN">',
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(title)}</title>`,
    `<link rel="icon" type="image/svg+xml" href="data:image/svg+xml,${FAVICON}">`,
    `<style>${PAGE_STYLE}</style>`,
    ...head,
    '</head>',
    '<body>',
    ...body,
    '</body>',
    '</html>',
  ].join('\n');
}

/** A message that is the whole page. Both arguments are HTML. */
export function note(title: string, parts: string[]): string {
  return `<main class="haat-note"><h1>${title}</h1>${parts.join('')}</main>`;
}
