import type { Reply } from '@haat/shared-contracts/api/protocol';
import * as calls from '@haat/shared-contracts/settings/calls';
import { splitPinCodes } from '@haat/shared-contracts/settings/pin-code-list';
import {
  POLICY_NAMES,
  POLICY_PAGES,
  SECTION_TITLES,
  type PriceChoice,
  type SettingsSection,
} from '@haat/shared-contracts/settings/settings';
import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { notFound } from '../../platform/errors/refusal';
import { markdownToHtml } from '../../platform/http/markdown';
import { route, type Context, type Route } from '../../platform/routing/route';
import { reservePicture } from '../media/pictures';
import { chargesTax } from './charges-tax';
import { readPublicSettings } from './public-settings';
import { saveSection } from './save-section';
import { readSection, readSettings, savedSections } from './settings';

async function save<Section extends SettingsSection>(
  { runtime, caller, basedOn }: Pick<Context<typeof calls.getSettings>, 'runtime' | 'caller' | 'basedOn'>,
  section: Section,
  value: ShopSettings[Section],
  existingPrices?: PriceChoice,
): Promise<Reply<ShopSettings[Section]>> {
  return {
    msg: `The settings for ${SECTION_TITLES[section]} have been saved`,
    data: await saveSection(runtime, caller, section, value, { basedOn, existingPrices }),
  };
}

export const settingsRoutes: Route[] = [
  route(calls.getSettings, async ({ runtime }) => ({
    msg: 'Settings',
    data: await readSettings(runtime.db),
    savedSections: await savedSections(runtime.db),
    chargesTax: await chargesTax(runtime.db),
  })),
  route(calls.saveIdentitySettings, async (context) => {
    await reservePicture(context.runtime, context.body.logoUrl);
    return save(context, 'identity', context.body);
  }),
  route(calls.saveLookSettings, async (context) => {
    await reservePicture(context.runtime, context.body.faviconUrl);
    return save(context, 'look', context.body);
  }),
  route(calls.saveSellerSettings, (context) => save(context, 'seller', context.body)),
  route(calls.saveCareSettings, (context) => save(context, 'care', context.body)),
  route(calls.saveTaxSettings, ({ body: { existingPrices, ...tax }, ...context }) =>
    save(context, 'tax', tax, existingPrices),
  ),
  route(calls.saveCheckoutSettings, (context) => save(context, 'checkout', context.body)),
  route(calls.saveCodSettings, ({ body, ...context }) =>
    save(context, 'cod', { ...body, pinCodes: splitPinCodes(body.pinCodes).sort() }),
  ),
  route(calls.saveDeliverySettings, ({ body, ...context }) => {
    const zones = body.zones.map((zone) => ({ ...zone, pinCodes: splitPinCodes(zone.pinCodes).sort() }));
    return save(context, 'delivery', { ...body, zones });
  }),
  route(calls.saveAccountsSettings, (context) => save(context, 'accounts', context.body)),
  route(calls.savePagesSettings, (context) => save(context, 'pages', context.body)),
  route(calls.saveReturnsSettings, (context) => save(context, 'returns', context.body)),
  route(calls.saveAlertsSettings, (context) => save(context, 'alerts', context.body)),
  route(calls.saveAnalyticsSettings, (context) => save(context, 'analytics', context.body)),
  route(calls.getPolicy, async ({ runtime, params }) => {
    const name = POLICY_NAMES.find((each) => each === params.policyName);
    const text = name && (await readSection(runtime.db, 'pages'))[name];
    if (!name || !text) throw notFound('page');
    return {
      msg: POLICY_PAGES[name],
      data: { name, title: POLICY_PAGES[name], text, html: markdownToHtml(text) },
    };
  }),
  route(calls.getContactDetails, async ({ runtime: { db } }) => {
    if (!(await readPublicSettings(db)).hasContact) throw notFound('page');
    return {
      msg: 'Contact',
      data: { seller: await readSection(db, 'seller'), care: await readSection(db, 'care') },
    };
  }),
];
