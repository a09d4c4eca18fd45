/** The bounds of what people may enter. Forms and the server both read them here. Lengths count characters. */
export const LIMITS = {
  username: { min: 4, max: 25 },
  email: { min: 4, max: 30 },
  password: { min: 6, max: 15 },
  /** An operator may give a first super admin a longer e-mail or password than registration takes. */
  credentialLength: 254,
  addressFieldLength: 200,
  categoryNameLength: 60,
  categoryDescriptionLength: 500,
  titleLength: 500,
  brandLength: 100,
  descriptionLength: 20_000,
  productPictures: 20,
  options: 3,
  optionLength: 60,
  variants: 250,
  skuLength: 100,
  detailLength: 500,
  sizeChartLength: 4_000,
  urlLength: 2_000,
  searchLength: 200,
  searchReportDays: 90,
  synonyms: { groups: 500, wordsInGroup: 20, length: 50 },
  /** How many values of one filter a request may name. */
  filterValues: 50,
  priceRupees: 1_00_00_000,
  stock: 10_00_00_000,
  /** With the next one and the price, this keeps the largest order's paise an exact integer. */
  lineCount: 10_000,
  cartLines: 200,
  pageSize: 100,
  /** Objects and lists inside one another, in a request's JSON. */
  nesting: 20,
  pictureBytes: 20 * 1024 * 1024,
  picturePixels: 120_000_000,
} as const;
