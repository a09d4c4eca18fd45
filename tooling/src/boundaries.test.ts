import { execFileSync } from 'node:child_process';
import path from 'node:path';

const ROOT = path.resolve(__dirname, '../..');

const CASES = {
  upward: ['server/src/core/users/users.ts', '../../sales/orders/orders'],
  sideways: ['server/src/web/page/routes.ts', '../../catalog/search/changes'],
  testHelper: ['server/src/app/routes.ts', '../testing/test-shop'],
  cycle: ['server/src/platform/database/tables.ts', './migrate'],
  secondCopy: ['shared-contracts/src/integrations/call-service.ts', '../browser/http'],
  downward: ['server/src/sales/orders/orders.ts', '../../core/users/users'],
};

/** In a process of its own, since ESLint loads its parts with `import()`, which Jest does not run. */
const LINT = `
  const { Linter } = require('eslint');
  const { parser } = require('typescript-eslint');
  const config = [{ files: ['**/*.ts'], languageOptions: { parser } }, ...require('./tooling/eslint/boundaries')];
  const rulesBroken = ([file, target]) =>
    new Linter().verify(\`import type { A } from '\${target}';\`, config, require('path').resolve(file)).map((each) => each.ruleId);
  JSON.stringify(Object.entries(${JSON.stringify(CASES)}).map(([name, each]) => [name, rulesBroken(each)]))`;

test('lint refuses an upward import, a cycle and a second copy of a shared module, and allows a downward import', () => {
  const output = execFileSync(process.execPath, ['-p', LINT], { cwd: ROOT, encoding: 'utf8' });
  const refused = expect.arrayContaining(['no-restricted-imports']);
  expect(Object.fromEntries(JSON.parse(output))).toEqual({
    upward: refused,
    sideways: refused,
    testHelper: refused,
    cycle: ['haat/no-import-cycle'],
    secondCopy: refused,
    downward: [],
  });
});
