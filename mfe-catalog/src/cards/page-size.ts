/** How many cards one request brings: a few screens' worth at any width. */
export const PAGE_SIZE = 30;
