import { PAGE_STYLE } from './page-style';

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** JSON that cannot end its script element or open a comment in it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** Stops a browser from asking for `/favicon.ico`. */
const NO_ICON = 'data:,';

export function htmlDocument(head: string[], body: string[], title = 'Haat', icon = NO_ICON): string {
  return [
    '<!doctype html>',
    '<html lang="en-IN">',
    '<head>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(title)}</title>`,
    `<link rel="icon" href="${escapeHtml(icon)}">`,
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
