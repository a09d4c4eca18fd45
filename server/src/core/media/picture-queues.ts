/** Together these use three of Node's four worker threads, which leaves one for files, passwords and compression. */

import { fairQueue } from './fair-queue';

/** Smaller copies, and uploads of an ordinary size. */
export const lightWork = fairQueue(2);

/** Uploads that take seconds, or much memory, to decode. */
export const heavyWork = fairQueue(1);
