/** Refuses an import that leads back to its own file. Type imports count too, which eslint-plugin-import's rule skips. */

const fs = require('node:fs');
const path = require('node:path');
const ts = require('typescript');

const cache = new Map();

/** Workspaces import each other one way only, so just relative imports can make a cycle. */
function resolve(file, specifier) {
  if (!specifier.startsWith('.')) return undefined;
  const stem = path.resolve(path.dirname(file), specifier);
  return ['.ts', '.tsx', '.js'].map((ending) => stem + ending).find(fs.existsSync);
}

function importsOf(file) {
  const { mtimeMs } = fs.statSync(file);
  if (cache.get(file)?.mtimeMs !== mtimeMs) {
    const { importedFiles } = ts.preProcessFile(fs.readFileSync(file, 'utf8'), true, true);
    cache.set(file, {
      mtimeMs,
      imports: importedFiles.flatMap(({ fileName }) => resolve(file, fileName) ?? []),
    });
  }
  return cache.get(file).imports;
}

function chainTo(goal, file, seen) {
  if (file === goal) return [file];
  if (seen.has(file)) return undefined;
  seen.add(file);
  for (const next of importsOf(file)) {
    const chain = chainTo(goal, next, seen);
    if (chain) return [file, ...chain];
  }
  return undefined;
}

module.exports = {
  meta: { type: 'problem', messages: { cycle: 'This import makes a cycle: {{chain}}.' } },
  create(context) {
    const { filename } = context;
    const seen = new Set();
    function check({ source }) {
      const target = typeof source?.value === 'string' && resolve(filename, source.value);
      const chain = target && chainTo(filename, target, seen);
      if (!chain) return;
      context.report({
        node: source,
        messageId: 'cycle',
        data: { chain: chain.map((file) => path.basename(file)).join(' > ') },
      });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
