/** How much a browser may report of its errors, and how much of that the shop keeps. */
export const ERROR_LIMITS = {
  messageLength: 300,
  stackLength: 3_000,
  perPageLoad: 5,
  groupsPerRelease: 20,
} as const;
