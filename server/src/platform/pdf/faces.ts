/** Noto Sans (SIL Open Font License), split by script as Fontsource ships it. */

export interface Face {
  family: string;
  subset: string;
  covers: RegExp;
}

const script = (name: string, covers: RegExp): Face => ({
  family: `noto-sans-${name}`,
  subset: name,
  covers,
});
const notoSans = (subset: string, covers: RegExp): Face => ({ family: 'noto-sans', subset, covers });

export const LATIN = notoSans('latin', /[ -~\xa1-\xffıŒœ–—‘’‚“”„•…′″‹›⁄€™−]/u);
export const ARABIC = script('arabic', /[\p{sc=Arabic}،؛؟]/u);

/** A character is set in the first that covers it. */
export const FACES: Face[] = [
  LATIN,
  notoSans('latin-ext', /[\u0100-\u024f\u1e00-\u1e9f₹₨†]/u),
  notoSans('greek', /[\u0384-\u03ce]/u),
  notoSans('cyrillic', /[\u0400-\u045f№]/u),
  script('devanagari', /[\u0900-\u097f]/u),
  script('bengali', /\p{sc=Bengali}/u),
  script('gurmukhi', /\p{sc=Gurmukhi}/u),
  script('gujarati', /\p{sc=Gujarati}/u),
  script('oriya', /\p{sc=Oriya}/u),
  script('tamil', /\p{sc=Tamil}/u),
  script('telugu', /\p{sc=Telugu}/u),
  script('kannada', /\p{sc=Kannada}/u),
  script('malayalam', /\p{sc=Malayalam}/u),
  ARABIC,
];
