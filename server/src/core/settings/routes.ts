import { splitPinCodes } from '@haat/shared-contracts/settings/pin-code-list';
import { requiredText } from '@haat/shared-contracts/api/input-fields';
import { SECTION_SCHEMAS, type SectionInput } from '@haat/shared-contracts/settings/inputs';
import {
  POLICY_PAGES,
  SECTION_TITLES,
  type StoreSection,
  type StoreSettings,
} from '@haat/shared-contracts/settings/settings';
import { object, type AnyObjectSchema } from 'yup';
import { notFound } from '../../platform/http/refusal';
import { route, type Route } from '../../platform/http/route';
import { reservePicture } from '../media/pictures';
import { flag } from '@haat/shared-contracts/api/reply-fields';
import type { Shop } from '../../platform/runtime/runtime';
import { chargesTax } from './charges-tax';
import {
  contactReply,
  POLICY_NAMES,
  policyReply,
  SECTION_REPLIES,
  settingsReply,
  taxSwitchReply,
} from './replies';
import { saveSection } from './save-section';
import { readStoreFacts } from './public-settings';
import { readSection, readSettings } from './settings';
import { previewTaxSwitch } from './tax-switch';

function sectionRoute<Section extends StoreSection>(
  section: Section,
  toStored: (
    input: SectionInput<Section>,
    shop: Shop,
  ) => StoreSettings[Section] | Promise<StoreSettings[Section]>,
): Route {
  return route({
    method: 'PUT',
    path: `/api/settings/${section}`,
    access: 'super-admin',
    summary: `Replaces the settings for ${SECTION_TITLES[section]}`,
    answers: SECTION_REPLIES[section],
    body: SECTION_SCHEMAS[section] as AnyObjectSchema,
    handle: async ({ shop, caller, body, basedOn }) => ({
      msg: `The settings for ${SECTION_TITLES[section]} have been saved`,
      data: await saveSection(shop, caller, section, await toStored(body as SectionInput<Section>, shop), {
        basedOn,
        existingPrices: (body as Partial<SectionInput<'tax'>>).existingPrices,
      }),
    }),
  });
}

export const storeRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/api/settings',
    access: 'super-admin',
    summary: "The shop's settings",
    answers: settingsReply,
    besideData: { chargesTax: flag.meta({ description: 'Some product on sale is sold with tax.' }) },
    handle: async ({ shop }) => ({
      msg: 'Settings',
      data: await readSettings(shop.db),
      chargesTax: await chargesTax(shop.db),
    }),
  }),
  sectionRoute('identity', async (identity, shop) => {
    await reservePicture(shop, identity.logoUrl);
    return identity;
  }),
  sectionRoute('seller', (seller) => seller),
  sectionRoute('care', (care) => care),
  sectionRoute('tax', ({ pricesIncludeTax }) => ({ pricesIncludeTax })),
  route({
    method: 'GET',
    path: '/api/settings/tax/switch',
    access: 'super-admin',
    summary: "What switching 'Prices include tax' would do. Null if it would change no price",
    answers: taxSwitchReply.nullable(),
    handle: async ({ shop }) => ({ msg: 'Switching the tax', data: await previewTaxSwitch(shop.db) }),
  }),
  sectionRoute('cod', (cod) => ({ ...cod, pinCodes: splitPinCodes(cod.pinCodes).sort() })),
  sectionRoute('accounts', (accounts) => accounts),
  sectionRoute('pages', (pages) => pages),
  route({
    method: 'GET',
    path: '/api/policies/:policyName',
    access: 'public',
    summary: `A policy that has a text: ${POLICY_NAMES.join(', ')}`,
    answers: policyReply,
    params: object({ policyName: requiredText('policyName', 100) }),
    async handle({ shop, params }) {
      const name = POLICY_NAMES.find((each) => each === params.policyName);
      const text = name && (await readSection(shop.db, 'pages'))[name];
      if (!name || !text) throw notFound('page');
      return { msg: POLICY_PAGES[name], data: { name, title: POLICY_PAGES[name], text } };
    },
  }),
  route({
    method: 'GET',
    path: '/api/contact',
    access: 'public',
    summary: 'The seller, customer care and the grievance officer, once any is set',
    answers: contactReply,
    async handle({ shop: { db } }) {
      if (!(await readStoreFacts(db)).hasContact) throw notFound('page');
      return {
        msg: 'Contact',
        data: { seller: await readSection(db, 'seller'), care: await readSection(db, 'care') },
      };
    },
  }),
];
