import { markdownToHtml } from './markdown';

test('headings, lists, emphasis and links are formatted', () => {
  expect(markdownToHtml('# Care\n- **Cold** wash\n\n[Returns](/pages/returns)\nAny day')).toBe(
    '<h2>Care</h2>\n<ul>\n<li><strong>Cold</strong> wash</li>\n</ul>\n<p><a href="/pages/returns">Returns</a><br>\nAny day</p>\n',
  );
});

test.each([
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)>',
  '[a](javascript:alert(1))',
  '[a](data:text/html,x)',
])('%s stays text', (text) => expect(markdownToHtml(text)).toMatch(/^<p>[^<]*<\/p>\n$/));

test('a picture is not fetched', () => {
  expect(markdownToHtml('![a](https://pictures.example/a.png)')).not.toContain('<img');
});
