import type { ReleaseAction } from '@haat/shared-contracts/releases/overview';
import type { Generated } from 'kysely';
import type { Flag, Sequenced } from './columns';

interface Releases extends Sequenced {
  /** The hash of `description`. */
  id: string;
  bundle: string;
  /** The text of `release.json`. */
  description: string;
  created_at: number;
  uses: Generated<number>;
  load_failures: Generated<number>;
  render_failures: Generated<number>;
  last_used_at: Generated<number>;
  commit_hash: string | null;
}

interface Bundles {
  name: string;
  live_id: string | null;
  canary_id: string | null;
  canary_percent: number;
  /** 1 once a team has chosen a release. Until then the bundle follows the built-in build. */
  promoted: Flag;
}

interface DeployTokens {
  id: string;
  bundle: string;
  label: string;
  token_hash: string;
  publish_only: Flag;
  created_at: number;
  revoked_at: number | null;
}

interface ReleaseChanges extends Sequenced {
  bundle: string;
  action: ReleaseAction;
  release_id: string | null;
  previous_id: string | null;
  percent: number | null;
  actor: string;
  created_at: number;
}

/** All reports of one error. */
interface ReleaseErrors {
  release_id: string;
  key: string;
  message: string;
  /** JSON: the top of the stack, in the built files. */
  frames: string;
  count: number;
  last_seen_at: number;
}

export interface ReleaseTables {
  releases: Releases;
  release_files: { release_id: string; bundle: string; name: string; integrity: string };
  bundles: Bundles;
  deploy_tokens: DeployTokens;
  release_changes: ReleaseChanges;
  release_errors: ReleaseErrors;
  /** `content` is the file in base64. It is kept out of the file store, from which bundles are served. */
  release_source_maps: { release_id: string; content: string };
}
