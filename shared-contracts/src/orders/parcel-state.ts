/** What can go wrong with a parcel while its order is Dispatched. Any change of the order's status clears it. */
export const PARCEL_STATES = ['undelivered', 'returning', 'lost'] as const;

export type ParcelState = (typeof PARCEL_STATES)[number];

export const PARCEL_STATE_NAMES: Record<ParcelState, string> = {
  undelivered: 'Undelivered',
  returning: 'On Its Way Back',
  lost: 'Lost',
};
