/** In days, today included. */
export const DASHBOARD_PERIODS = [7, 30, 90] as const;
export const DEFAULT_PERIOD = 30;
