import type { ShopSettings } from '@haat/shared-contracts/settings/shop-settings';
import { TextField } from '@haat/shared-ui/forms/text-field';
import type { ReactNode } from 'react';
import { SectionForm } from './section-form';

export function AnalyticsSection({ analytics }: ShopSettings): ReactNode {
  return (
    <SectionForm
      section="analytics"
      stored={analytics}
      about="With an id set, each shopper is asked for consent. After a yes, that company's script runs in their pages, and hears what they view and buy."
    >
      <TextField
        name="googleId"
        label="Google Measurement ID"
        autoComplete="off"
        hint="From Google Analytics 4. It begins with G-."
      />
      <TextField
        name="metaPixelId"
        label="Meta Pixel ID"
        inputMode="numeric"
        autoComplete="off"
        hint="From Meta's Events Manager."
      />
    </SectionForm>
  );
}
