/** The endings of Hindi's plural and oblique forms, in both scripts, and what the plain form has in their place. */
const ENDINGS: [RegExp, string[]][] = [
  [/िय(?:ां|ों|ो|ा)$/, ['ी']],
  [/(?:ें|ों|ो|े|ी)$/, ['', 'ा']],
  [/iy(?:aa?n|on|a|o)$/, ['i']],
  [/(?<=...)(?:ein|en|on|ey|e|o)$/, ['', 'a']],
];

/** What the word would be in its plain form, if it is Hindi: `kurti` for `kurtiyan`. */
export function plainHindiForms(word: string): string[] {
  return ENDINGS.flatMap(([ending, plain]) =>
    ending.test(word) ? plain.map((each) => word.replace(ending, each)) : [],
  );
}
