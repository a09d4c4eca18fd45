/** What the schemas of replies are made of. */

import { ID_PATTERN } from './ids';
import { array, boolean, mixed, number, object, string, type ObjectSchema } from 'yup';

export const text = string().defined();
export const id = text.matches(ID_PATTERN);
export const flag = boolean().defined();
export const count = number().integer().defined();
export const rupees = number().defined().meta({ description: 'In rupees.' });
export const instant = text.meta({ description: 'ISO 8601, in UTC.' });
export const options = mixed<Record<string, string>>().defined();

export const timestamps = { createdAt: instant, updatedAt: instant };
export const totals = { total: rupees, tax: rupees, grandTotal: rupees };
export const named = { _id: id, name: text };
export const pictured = { _id: id, title: text, imageUrl: text };
export const person = object({ _id: id, username: text }).defined();

/** Names the schema, so that the OpenAPI document describes it once. */
export function entity<Entity extends object>(
  name: string,
  schema: ObjectSchema<Entity>,
): ObjectSchema<Entity> {
  return schema.noUnknown().defined().meta({ name }) as ObjectSchema<Entity>;
}

export const idsReply = array(id).defined();
export const countReply = object({ count }).defined();
export const percent = number().defined().meta({ description: 'In percent.' });
export const taxed = { taxRate: percent, taxIncluded: flag };
export const urlReply = object({ url: text }).defined();
