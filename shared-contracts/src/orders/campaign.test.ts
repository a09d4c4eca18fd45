/** @jest-environment jsdom */

import { currentCampaign, noteCampaign } from './campaign';
import { orderInputSchema } from './inputs';

afterEach(() => jest.useRealTimers());

test("the last campaign's link counts for 30 days, and an ordinary visit does not replace it", () => {
  jest.useFakeTimers();
  expect(currentCampaign()).toBeUndefined();
  noteCampaign('?utm_source=mail&utm_medium=letter');
  noteCampaign('?q=saree&utm_source=insta&utm_campaign=Diwali+26');
  noteCampaign('?q=kurta');
  jest.advanceTimersByTime(29 * 24 * 3_600_000);
  expect(currentCampaign()).toEqual({ source: 'insta', medium: '', name: 'Diwali 26' });
  jest.advanceTimersByTime(2 * 24 * 3_600_000);
  expect(currentCampaign()).toBeUndefined();
});

test('an odd link still gives a campaign that an order takes', () => {
  noteCampaign(`?utm_source=%00%ED%A0%80&utm_campaign=${'%F0%9F%AA%94'.repeat(500)}`);
  const campaign = currentCampaign();
  expect(orderInputSchema.validateSyncAt('campaign', { campaign }).name).toBe('🪔'.repeat(100));
});
