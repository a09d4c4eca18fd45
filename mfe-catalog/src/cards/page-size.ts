/** Products in one request: a few screens of cards at any width. */
export const PAGE_SIZE = 30;
