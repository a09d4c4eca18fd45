import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { collectsTax, type SettingsSection } from '@haat/shared-contracts/settings/settings';
import type { ReactNode } from 'react';
import type { SettingsReply } from '../settings/get-settings';
import { LookSection } from '../settings/look-section';
import { AccountsSection } from '../settings/rule-sections';
import { CareSection, IdentitySection, PoliciesSection, SellerSection } from '../settings/shop-sections';
import { TaxSection } from '../settings/tax-section';
import { GoodsStep, MailStep } from './other-steps';

export interface Step {
  /** In the URL. */
  name: string;
  label: string;
  done: boolean;
  body: ReactNode;
}

/** Tax comes before goods, since it decides what a price means. Saving a section as it is counts as done. */
export function stepsOf({ data: settings, savedSections }: SettingsReply, hasGoods: boolean): Step[] {
  const section = (name: SettingsSection, label: string, body: ReactNode): Step => ({
    name,
    label,
    body,
    done: savedSections.includes(name),
  });
  return [
    section('seller', 'Seller and GSTIN', <SellerSection {...settings} />),
    ...(collectsTax(settings.seller) ? [section('tax', 'Tax in prices', <TaxSection {...settings} />)] : []),
    section('identity', 'Name and logo', <IdentitySection {...settings} />),
    section('look', 'Look', <LookSection {...settings} />),
    section('accounts', 'Accounts', <AccountsSection {...settings} />),
    { name: 'mail', label: 'Mail', done: Boolean(shopFacts().sendsMail), body: <MailStep /> },
    { name: 'goods', label: 'Goods', done: hasGoods, body: <GoodsStep /> },
    section('care', 'Customer care', <CareSection {...settings} />),
    section('pages', 'Policies', <PoliciesSection {...settings} />),
  ];
}
