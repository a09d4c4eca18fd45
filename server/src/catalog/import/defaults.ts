/** What a new product gets where neither its rows nor the options say. */

export const UNBRANDED = 'Unbranded';
export const DEFAULT_SUB_CATEGORY = 'General';
