import { DefinePlugin, type Compiler } from 'webpack';
import type { Bundle } from './bundle';
import { sharedNameOf } from './shared-modules';

const NAME = 'HaatRemoteImports';
const BUS = '@haat/shared-contracts/browser/bus';
const OWN_BUS = require.resolve('./own-bus.mjs');

/** The components whose styles the theme leaves out, by how their files' names begin. */
const UNTHEMED = new RegExp(
  String.raw`react-bootstrap[\\/]esm[\\/](?!Collapse|\w*Context\.)(${[
    'Accordion|Breadcrumb|ButtonGroup|ButtonToolbar|Card|Carousel|Col|Container|Dropdown|Figure|FloatingLabel',
    'FormFloating|FormRange|Image|InputGroup|ListGroup|Nav|PageItem|Pagination|Placeholder|Popover|ProgressBar',
    'Ratio|Row|Stack|Tab|Toast|ToggleButton|Tooltip',
  ].join('|')})\w*\.js$`,
);

/** Leads the imports that a React team would write to what the shell provides. */
export function remoteImportsPlugin({ description }: Bundle): (compiler: Compiler) => void {
  return (compiler) => {
    new DefinePlugin({ HAAT_BUNDLE: JSON.stringify(description.name) }).apply(compiler);
    compiler.options.module.rules.push({
      test: UNTHEMED,
      enforce: 'pre',
      loader: require.resolve('./more-bootstrap-loader'),
    });
    compiler.hooks.normalModuleFactory.tap(NAME, (factory) => {
      factory.hooks.beforeResolve.tap(NAME, (wanted) => {
        const isBus = wanted.request === BUS && wanted.contextInfo.issuer !== OWN_BUS;
        wanted.request = isBus ? OWN_BUS : sharedNameOf(wanted.request);
      });
    });
  };
}
