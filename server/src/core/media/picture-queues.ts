/** Together these use three of Node's four worker threads, which leaves one for files, passwords and compression. */

import { fairQueue } from './fair-queue';

/** Smaller copies, and uploads of an ordinary size. */
export const lightQueue = fairQueue(2);

/** Uploads that take seconds, or much memory, to decode. */
export const heavyQueue = fairQueue(1);
