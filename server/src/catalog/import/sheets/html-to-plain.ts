import { compile } from 'html-to-text';

const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
/** Far more than the longest description needs, and little enough to parse at once. */
export const MAX_HTML_LENGTH = 200_000;

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    ...['img', 'style', 'script'].map((selector) => ({ selector, format: 'skip' })),
    ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false } })),
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'ul', options: { itemPrefix: '• ' } },
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' ' } })),
  ],
});

/** WordPress keeps paragraphs as bare line breaks, so these are kept if the text has no block tags. */
export function htmlToPlain(html: string): string {
  if (!/<[a-z/!]|&#?\w+;/i.test(html)) return html;
  const hasBlocks = /<(?:p|div|br|li|tr)\b/i.test(html);
  return convert(hasBlocks ? html : html.replaceAll('\n', '<br>'))
    .replace(/\u00A0/g, ' ')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
