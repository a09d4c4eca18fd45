/** Version 1 has no types, and version 2 cannot be required. */
declare module 'double-metaphone' {
  export default function doubleMetaphone(word: string): [primary: string, secondary: string];
}
