import MarkdownIt from 'markdown-it';

// HTML in the text stays text. A picture could make the page ask another host, and an indented line is seldom meant as code.
const markdown = new MarkdownIt({ html: false, breaks: true }).disable([
  'image',
  'code',
  'lheading',
  'table',
]);

// The page has its own `h1`.
markdown.core.ruler.push('lower-headings', ({ tokens }) => {
  for (const token of tokens) if (token.tag === 'h1') token.tag = 'h2';
});

/** HTML that is safe to put in a page. */
export function markdownToHtml(text: string): string {
  return markdown.render(text);
}
