import { nameOf } from '../release';
import { remotesOf, type Rule } from './composition';

const MAX_SHOWN = 5;

export const remotesHaveNoGlobalCss: Rule = (composition) =>
  remotesOf(composition).flatMap((release) => {
    const selectors = [...new Set(release.description.globalCss)];
    if (selectors.length === 0) return [];
    return {
      problem: `${nameOf(release)} has global CSS, which would restyle the shell and every other remote: ${selectors.slice(0, MAX_SHOWN).join(', ')}.`,
      remedy: 'Put each rule under a class of a CSS Module.',
    };
  });
