import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { compile } from './compile';
import { integrityOf, integrityPlugin } from './integrity-plugin';

const SOURCES = {
  'main.js': 'import "./main.css"; import("./later.js");',
  'main.css': 'a { color: red }',
  'later.js': 'import "./later.css"; console.log("red");',
  'later.css': 'b { color: red }',
};
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-integrity-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

async function build(edited?: string) {
  for (const [name, text] of Object.entries(SOURCES))
    fs.writeFileSync(path.join(folder, name), name === edited ? text.replace('red', 'tan') : text);
  const output = fs.mkdtempSync(path.join(folder, 'dist-'));
  await compile({
    mode: 'production',
    context: folder,
    entry: './main.js',
    output: { path: output, filename: 'main.[contenthash].js', chunkFilename: 'later.[contenthash].js' },
    module: {
      rules: [{ test: /\.css$/, use: [MiniCssExtractPlugin.loader, require.resolve('css-loader')] }],
    },
    optimization: { minimize: false },
    plugins: [
      new MiniCssExtractPlugin({
        filename: 'main.[contenthash].css',
        chunkFilename: 'later.[contenthash].css',
      }),
      integrityPlugin,
    ],
  });
  return fs
    .readdirSync(output)
    .map((name) => ({ name, text: fs.readFileSync(path.join(output, name), 'utf8') }));
}

test('the entry holds the hash of each file that it loads', async () => {
  const files = await build();
  const later = files.filter(({ name }) => name.startsWith('later'));
  const entry = files.find(({ name }) => /^main.*js$/.test(name));
  expect(later).toHaveLength(2);
  for (const { text } of later) expect(entry?.text).toContain(integrityOf(Buffer.from(text)));
});

test.each(['main.css', 'later.js', 'later.css'])(
  'after an edit of %s, a file that keeps its name keeps its content, since browsers cache it for good',
  async (edited) => {
    const [before, after] = [await build(), await build(edited)];
    const kept = after.filter(({ name }) => before.some((file) => file.name === name));
    expect(kept.length).toBeLessThan(after.length);
    expect(before).toEqual(expect.arrayContaining(kept));
  },
);
