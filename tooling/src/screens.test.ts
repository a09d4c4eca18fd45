/** Reads every bundle's source, so that a new screen cannot go round a shared mechanism. */

import fs from 'node:fs';
import path from 'node:path';

const ROOT = path.resolve(__dirname, '../..');
const OVERLAY = /\/(Modal|Offcanvas)'|<(Modal|Offcanvas|dialog)\b|role="(alert)?dialog"|aria-modal/;

function sourceFiles(): string[] {
  const workspaces = fs.readdirSync(ROOT).filter((name) => /^(mfe-.+|shell|shared-ui)$/.test(name));
  return workspaces.flatMap((workspace) =>
    fs
      .readdirSync(path.join(ROOT, workspace, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|^testing/.test(file))
      .map((file) => path.join(workspace, 'src', file)),
  );
}

const sourceOf = (file: string) => fs.readFileSync(path.join(ROOT, file), 'utf8');

test('every drawer, picker and dialog closes on Back', () => {
  const overlays = sourceFiles().filter((file) => OVERLAY.test(sourceOf(file)));
  expect(overlays.map((file) => path.basename(file))).toEqual(
    expect.arrayContaining(['drawer.tsx', 'confirm-dialog.tsx', 'variant-picker.tsx']),
  );
  expect(overlays.filter((file) => !sourceOf(file).includes('useCloseOnBack('))).toEqual([]);
});

const matching = (pattern: RegExp) =>
  sourceFiles()
    .filter((file) => pattern.test(sourceOf(file)))
    .map((file) => path.basename(file));

test('every form is a Form, which keeps a draft and shows a stale save, unless it only searches', () => {
  const own = sourceFiles().filter((file) => /<form[\s>]|<Formik\b|useFormik\(/.test(sourceOf(file)));
  const names = own
    .filter((file) => !sourceOf(file).includes('role="search"'))
    .map((file) => path.basename(file));
  expect(names).toEqual(['form.tsx', 'use-form-state.ts']);
});

test('no field is type="number", which refuses 2,600 and ₹5000', () => {
  expect(matching(/type="number"/)).toEqual([]);
});

test('every call to the shop is a declared one, whose type makes an edit say what it was based on', () => {
  expect(matching(/['"`]\/api\/|callAsUser/)).toEqual([]);
  // Cloudinary is another host.
  expect(matching(/callAsVisitor/)).toEqual(['upload-picture.tsx']);
});
