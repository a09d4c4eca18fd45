// Stands in for axios's fetch adapter. Every browser has XMLHttpRequest, which axios tries first.
export const getFetch = (): undefined => undefined;
export const isFetchAdapter = (): boolean => false;
