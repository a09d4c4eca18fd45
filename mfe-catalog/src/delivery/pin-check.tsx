import type { ReactNode } from 'react';

export function PinCheck(): ReactNode {
  return null;
}
