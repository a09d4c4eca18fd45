/** Any test fails if the page writes an error or a warning to the console. */

let written: string[] = [];
let expected: RegExp | undefined;

/** For a test that breaks something on purpose. */
export function expectInConsole(pattern: RegExp): void {
  expected = pattern;
}

Cypress.on('window:before:load', (page) => {
  for (const level of ['error', 'warn'] as const) {
    const write = page.console[level];
    page.console[level] = (...parts: unknown[]) => {
      written.push(parts.map(String).join(' '));
      write(...parts);
    };
  }
});

afterEach(() => {
  const unexpected = written.filter((line) => !expected?.test(line));
  written = [];
  expected = undefined;
  expect(unexpected.join('\n'), "the browser's console").to.equal('');
});
