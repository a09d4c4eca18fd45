import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 lets a heap grow to several times what is in use. */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=20');
}
