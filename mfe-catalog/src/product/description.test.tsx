import { render } from '@testing-library/react';
import { Description } from './description';

test.each([
  ['One\nline\r\n\r\nTwo', '<p>One\nline</p><p>Two</p>'],
  [
    'Care:\n• Wash **cold**\n- Dry\nEnjoy',
    '<p>Care:</p><ul><li>Wash <b>cold</b></li><li>Dry</li></ul><p>Enjoy</p>',
  ],
  ['-5°C, 2 * 3 ** <i>', '<p>-5°C, 2 * 3 ** &lt;i&gt;</p>'],
])('%j is formatted, and loses nothing', (text, html) => {
  expect(render(<Description text={text} />).container.firstElementChild.innerHTML).toBe(
    `<h2>Description</h2>${html}`,
  );
});
