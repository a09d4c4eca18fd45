import { BehaviorSubject } from 'rxjs';

/** The open drawers and dialogs of every bundle, the topmost last. */
export const openOverlays = new BehaviorSubject<{ close: () => void }[]>([]);
