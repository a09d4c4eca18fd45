import { array, object, string } from 'yup';
import { describeEvents } from './payload-shapes';

const note = object({ text: string() });

test.each([
  ['an object', note, false],
  ['an empty object', object({}), false],
  ['a required object', note.required(), false],
  ['an object marked optional', note.optional(), true],
  ['an object with no default', note.default(undefined), true],
  ['a plain string', string(), true],
  ['a required list', array(note).required(), false],
])('%s is optional just when its type is', (_, schema, optional) => {
  const { sends } = describeEvents({ sends: { test: object({ field: schema }) } });
  expect(sends.test?.fields?.field?.optional).toBe(optional);
});
