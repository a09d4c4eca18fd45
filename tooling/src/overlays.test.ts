import fs from 'node:fs';
import path from 'node:path';

const ROOT = path.resolve(__dirname, '../..');
const OVERLAY = /\/(Modal|Offcanvas)'|<(Modal|Offcanvas|dialog)\b|role="(alert)?dialog"|aria-modal/;

function componentFiles(): string[] {
  const workspaces = fs.readdirSync(ROOT).filter((name) => /^(mfe-.+|shell|shared-ui)$/.test(name));
  return workspaces.flatMap((workspace) =>
    fs
      .readdirSync(path.join(ROOT, workspace, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.tsx') && !file.endsWith('.test.tsx'))
      .map((file) => path.join(workspace, 'src', file)),
  );
}

const sourceOf = (file: string) => fs.readFileSync(path.join(ROOT, file), 'utf8');

test('every drawer, picker and dialog closes on Back', () => {
  const overlays = componentFiles().filter((file) => OVERLAY.test(sourceOf(file)));
  expect(overlays.map((file) => path.basename(file))).toEqual(
    expect.arrayContaining(['drawer.tsx', 'confirm-dialog.tsx', 'variant-picker.tsx']),
  );
  expect(overlays.filter((file) => !sourceOf(file).includes('useCloseOnBack('))).toEqual([]);
});
