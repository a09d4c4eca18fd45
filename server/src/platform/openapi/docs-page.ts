import { ID_PATTERN } from '@haat/shared-contracts/api/ids';
import { groupBy } from '../database/rows';
import { escapeHtml } from '../http/html';
import { DOCS_STYLE } from './docs-style';
import type { OpenApiDocument } from './document';
import type { JsonSchema } from './json-schema';
import type { Operation } from './operations';

type Row = [term: string, meaning: string];
type Call = Operation & { method: string; path: string };

function typeHtml({ $ref, anyOf, items, type = 'any', pattern }: JsonSchema): string {
  const name = $ref?.split('/').at(-1);
  if (name) return `<a href="#${name}">${name}</a>`;
  if (anyOf) return anyOf.map(typeHtml).join(' or ');
  if (items) return `list of ${typeHtml(items)}`;
  return pattern === ID_PATTERN.source ? 'id' : [type].flat().join(' or ');
}

function meaningHtml(schema: JsonSchema): string {
  const unit = schema.type === 'string' ? ' characters' : '';
  const bound = (words: string, value?: number): string | false =>
    value !== undefined && `${words} ${value.toLocaleString('en-IN')}${unit}`;
  const rules = [
    bound('above', schema.exclusiveMinimum),
    bound('at least', schema.minimum ?? schema.minLength ?? schema.minItems),
    bound('at most', schema.maximum ?? schema.maxLength ?? schema.maxItems),
    schema.enum && `one of: ${schema.enum.join(', ')}`,
    schema.default !== undefined && `by default ${JSON.stringify(schema.default)}`,
  ].flatMap((rule) => (rule ? [escapeHtml(rule)] : []));
  return `${[typeHtml(schema), ...rules].join(', ')} <span class="note">${escapeHtml(schema.description ?? '')}</span>`;
}

function fieldRow(name: string, schema: JsonSchema, required?: boolean): Row {
  return [
    `<code>${escapeHtml(name)}</code>${required ? '' : ' <small>optional</small>'}`,
    meaningHtml(schema),
  ];
}

function fieldRows({ properties = {}, required }: JsonSchema, prefix = ''): Row[] {
  return Object.entries(properties).flatMap(([name, field]) => [
    fieldRow(prefix + name, field, required?.includes(name)),
    ...fieldRows(field.items ?? field, `${prefix}${name}${field.items ? '[]' : ''}.`),
  ]);
}

function table(title: string, rows: Row[]): string {
  const cells = rows.map(([term, meaning]) => `<div><dt>${term}</dt><dd>${meaning}</dd></div>`);
  return rows.length > 0 ? `<h3>${title}</h3><dl>${cells.join('')}</dl>` : '';
}

function card(id: string, title: string, rows: Row[]): string {
  return `<section class="card" id="${id}">${table(title, rows)}</section>`;
}

function callHtml({ method, path, summary, description, parameters, requestBody, responses }: Call): string {
  const contents = (title: string, content: Record<string, { schema: JsonSchema }> = {}): string[] =>
    Object.entries(content).map(([type, { schema }]) =>
      table(`${title} <small>${type}</small>`, fieldRows(schema)),
    );
  return [
    `<details><summary><b class="method ${method}">${method.toUpperCase()}</b><code>${escapeHtml(path)}</code>`,
    `<span class="note">${escapeHtml(summary)} · <b>${description}</b></span></summary>`,
    ...[...groupBy(parameters, (parameter) => parameter.in)].map(([place, found]) =>
      table(
        `In the ${place}`,
        found.map(({ name, schema, required }) => fieldRow(name, schema, required)),
      ),
    ),
    ...contents('Body', requestBody?.content),
    ...contents('Reply', responses[200].content),
    '</details>',
  ].join('');
}

/** The document as one page, which loads nothing and runs nothing. */
export function docsPage({ info, paths, components }: OpenApiDocument): string {
  const calls = Object.entries(paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => ({ ...operation, method, path })),
  );
  const described = (things: Record<string, { description: string }>): Row[] =>
    Object.entries(things).map(([name, { description }]) => [
      `<code>${name}</code>`,
      escapeHtml(description),
    ]);
  const sections: Row[] = [
    [
      'basics',
      card('tokens', 'Tokens', described(components.securitySchemes)) +
        card('errors', 'Errors', described(components.responses)),
    ],
    ...[...groupBy(calls, ({ tags }) => tags.join())].map(([tag, found]): Row => [
      tag,
      found.map(callHtml).join(''),
    ]),
    [
      'entities',
      Object.entries(components.schemas)
        .map(([name, schema]) => card(name, name, fieldRows(schema)))
        .join(''),
    ],
  ];
  return [
    '<!doctype html><html lang="en-IN"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${info.title}</title><style>${DOCS_STYLE}</style></head><body><header><h1>${info.title}</h1>`,
    `<p class="note">Version ${info.version} · <a href="/api/openapi.json">OpenAPI 3.1 document</a></p>`,
    `<p>${escapeHtml(info.description)}</p>`,
    `<nav aria-label="Topics">${sections.map(([name]) => `<a href="#${name}">${name}</a>`).join('')}</nav></header><main>`,
    ...sections.map(([name, html]) => `<h2 id="${name}">${name}</h2>${html}`),
    '</main></body></html>',
  ].join('\n');
}
