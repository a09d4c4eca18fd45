import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import type { ReactNode } from 'react';
import { SectionForm } from './section-form';
import { SwitchField } from './switch-field';

export function AlertsSection({ alerts }: ShopSettings): ReactNode {
  return (
    <SectionForm
      section="alerts"
      stored={alerts}
      about="These go to every super admin. The daily mail comes at 8 in the morning, India time, if there is anything to tell."
    >
      <SwitchField name="daily" label="A daily mail of orders, return requests and low stock" />
      <SwitchField name="eachOrder" label="A mail for each new order" />
    </SectionForm>
  );
}
