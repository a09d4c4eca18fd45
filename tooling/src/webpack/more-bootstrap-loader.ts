import { MORE_BOOTSTRAP } from '@haat/shared-contracts/releases/release-file';

/** Makes a react-bootstrap component bring its styles. */
export default function moreBootstrapLoader(source: string): string {
  return `${source}\nimport '${MORE_BOOTSTRAP}';`;
}
