import postcss, { type Container } from 'postcss';
import selectorParser, { type Selector } from 'postcss-selector-parser';
import { LOCAL_PREFIX } from '../webpack/style-rules';

/** At-rules that only say when the rules inside them apply. Any other names something for the whole page. */
const CONDITIONS = ['media', 'supports', 'container', 'starting-style'];

/** True if the selector can match only where one of the bundle's own classes is. */
function isAnchored(selector: Selector): boolean {
  return selector.nodes.some((node) => {
    if (node.type === 'class' || node.type === 'id') return node.value.startsWith(LOCAL_PREFIX);
    return node.type === 'pseudo' && [':is', ':where'].includes(node.value) && node.nodes.every(isAnchored);
  });
}

function globalsIn(container: Container): string[] {
  return (container.nodes ?? []).flatMap((node) => {
    if (node.type === 'rule') {
      const { nodes: selectors } = selectorParser().astSync(node.selector);
      return selectors.filter((selector) => !isAnchored(selector)).map((selector) => String(selector).trim());
    }
    if (node.type !== 'atrule' || node.name === 'charset') return [];
    if (CONDITIONS.includes(node.name)) return globalsIn(node);
    const isOwnAnimation = node.name.endsWith('keyframes') && node.params.startsWith(LOCAL_PREFIX);
    return isOwnAnimation ? [] : [`@${node.name} ${node.params}`.trim()];
  });
}

/** What a built style sheet would change outside its own bundle's elements. */
export function findGlobalCss(css: string): string[] {
  return globalsIn(postcss.parse(css));
}
