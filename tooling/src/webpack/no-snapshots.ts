// Stands in for Module Federation's reader of manifests. The page names each remote's entry, so none is ever read.
export class SnapshotHandler {
  readonly hooks = { applyPlugin: (): void => undefined };
  readonly manifestCache = new Map<string, never>();
}

export const getGlobalRemoteInfo = (): object => ({});
