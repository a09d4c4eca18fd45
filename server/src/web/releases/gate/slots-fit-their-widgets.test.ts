import { madeUpBuild, problemsOf } from '../../../testing/test-releases';
import { slotsFitTheirWidgets } from './slots-fit-their-widgets';

const record = (fields: Record<string, string>) => ({
  type: 'object',
  optional: false,
  nullable: false,
  fields: Object.fromEntries(
    Object.entries(fields).map(([name, type]) => [name, { type, optional: false, nullable: false }]),
  ),
});
const owner = (fields: Record<string, string>) =>
  madeUpBuild('mfe-catalog', { slots: { details: { props: record(fields), modules: [] } } });
const filler = (more = {}) =>
  madeUpBuild('mfe-offers', {
    widgets: [{ slot: 'details', module: './badge', order: 1, access: 'public', ...more }],
  });
const old = owner({ id: 'string', price: 'number' });

test('props that change under a live widget are refused, naming both bundles', () => {
  const [changed, widget] = [owner({ id: 'number' }), filler({ props: record({ id: 'string' }) })];
  expect(problemsOf(slotsFitTheirWidgets, [changed, widget], [old, widget])).toEqual([
    `The slot details of mfe-catalog ${changed.id} does not fit the widget ./badge of mfe-offers ${widget.id}: props.id is of type number, not string.`,
  ]);
});

test('a prop may go if the widget says that it does not read it, and not otherwise', () => {
  const withoutPrice = (widget) =>
    problemsOf(slotsFitTheirWidgets, [owner({ id: 'string', title: 'string' }), widget], [old, widget]);
  expect(withoutPrice(filler({ props: record({ id: 'string' }) }))).toEqual([]);
  expect(withoutPrice(filler())).toEqual([expect.stringContaining('props.price is missing')]);
});

test('a widget whose slot goes away lies dormant', () => {
  const widget = filler({ props: record({ id: 'string' }) });
  expect(problemsOf(slotsFitTheirWidgets, [madeUpBuild('mfe-catalog'), widget], [old, widget])).toEqual([]);
});

test('a condition that can never hold is refused', () => {
  const problemsWhen = (when) => problemsOf(slotsFitTheirWidgets, [old, filler({ when })]);
  expect(problemsWhen({ price: 0 })).toEqual([]);
  expect(problemsWhen({ prize: 0, id: true })).toEqual([
    expect.stringContaining('props.prize can never be 0; props.id can never be true'),
  ]);
});
