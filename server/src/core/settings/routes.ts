import { splitPinCodes } from '@haat/shared-contracts/settings/pin-code-list';
import { requiredText } from '@haat/shared-contracts/api/input-fields';
import { SECTION_SCHEMAS, type SectionInput } from '@haat/shared-contracts/settings/inputs';
import {
  POLICY_PAGES,
  SECTION_TITLES,
  type SettingsSection,
  type ShopSettings,
} from '@haat/shared-contracts/settings/settings';
import { object, type AnyObjectSchema } from 'yup';
import { notFound } from '../../platform/errors/refusal';
import { route, type Route } from '../../platform/routing/route';
import { reservePicture } from '../media/pictures';
import { flag } from '@haat/shared-contracts/api/reply-fields';
import type { Runtime } from '../../platform/runtime/runtime';
import { chargesTax } from './charges-tax';
import { contactReply, POLICY_NAMES, policyReply, SECTION_REPLIES, settingsReply } from './replies';
import { saveSection } from './save-section';
import { readPublicSettings } from './public-settings';
import { readSection, readSettings } from './settings';

function sectionRoute<Section extends SettingsSection>(
  section: Section,
  toStored: (
    input: SectionInput<Section>,
    runtime: Runtime,
  ) => ShopSettings[Section] | Promise<ShopSettings[Section]>,
): Route {
  return route(
    {
      method: 'PUT',
      path: `/api/settings/${section}`,
      access: 'super-admin',
      summary: `Replaces the settings for ${SECTION_TITLES[section]}`,
      reply: SECTION_REPLIES[section],
      body: SECTION_SCHEMAS[section] as AnyObjectSchema,
    },
    async ({ runtime, caller, body, basedOn }) => ({
      msg: `The settings for ${SECTION_TITLES[section]} have been saved`,
      data: await saveSection(
        runtime,
        caller,
        section,
        await toStored(body as SectionInput<Section>, runtime),
        {
          basedOn,
          existingPrices: (body as Partial<SectionInput<'tax'>>).existingPrices,
        },
      ),
    }),
  );
}

export const settingsRoutes: Route[] = [
  route(
    {
      method: 'GET',
      path: '/api/settings',
      access: 'super-admin',
      summary: "The shop's settings",
      reply: settingsReply,
      besideData: object({
        chargesTax: flag.meta({ description: 'Some product on sale is sold with tax.' }),
      }),
    },
    async ({ runtime }) => ({
      msg: 'Settings',
      data: await readSettings(runtime.db),
      chargesTax: await chargesTax(runtime.db),
    }),
  ),
  sectionRoute('identity', async (identity, runtime) => {
    await reservePicture(runtime, identity.logoUrl);
    return identity;
  }),
  sectionRoute('seller', (seller) => seller),
  sectionRoute('care', (care) => care),
  sectionRoute('tax', ({ pricesIncludeTax }) => ({ pricesIncludeTax })),
  sectionRoute('cod', (cod) => ({ ...cod, pinCodes: splitPinCodes(cod.pinCodes).sort() })),
  sectionRoute('accounts', (accounts) => accounts),
  sectionRoute('pages', (pages) => pages),
  route(
    {
      method: 'GET',
      path: '/api/policies/:policyName',
      access: 'public',
      summary: `A policy that has a text: ${POLICY_NAMES.join(', ')}`,
      reply: policyReply,
      params: object({ policyName: requiredText('policyName', 100) }),
    },
    async ({ runtime, params }) => {
      const name = POLICY_NAMES.find((each) => each === params.policyName);
      const text = name && (await readSection(runtime.db, 'pages'))[name];
      if (!name || !text) throw notFound('page');
      return { msg: POLICY_PAGES[name], data: { name, title: POLICY_PAGES[name], text } };
    },
  ),
  route(
    {
      method: 'GET',
      path: '/api/contact',
      access: 'public',
      summary: 'The seller, customer care and the grievance officer, once any is set',
      reply: contactReply,
    },
    async ({ runtime: { db } }) => {
      if (!(await readPublicSettings(db)).hasContact) throw notFound('page');
      return {
        msg: 'Contact',
        data: { seller: await readSection(db, 'seller'), care: await readSection(db, 'care') },
      };
    },
  ),
];
