/** The files of a GSTR-1, named as the GST offline tool names its sections. */
export const GSTR1_SECTIONS = ['b2b', 'b2cl', 'b2cs', 'cdnr', 'cdnur', 'hsn-b2b', 'hsn-b2c', 'docs'] as const;
export type Gstr1Section = (typeof GSTR1_SECTIONS)[number];

export const RETURN_PERIODS = ['month', 'quarter'] as const;
export type ReturnPeriod = (typeof RETURN_PERIODS)[number];
