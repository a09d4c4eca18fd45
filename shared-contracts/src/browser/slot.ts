import { createElement, useContext, type ReactNode } from 'react';
import { mayEnter } from '../api/access';
import { SlotsContext } from '../host/slots';
import { useSession } from './session';

interface SlotProps {
  /** One of the description's `slots`. */
  name: string;
  /** Plain data that fits the slot's schema. */
  props: Record<string, unknown>;
}

/** A place for any bundle's widgets. With none to show, it draws nothing. */
export function Slot({ name, props }: SlotProps): ReactNode {
  const { widgets, Host } = useContext(SlotsContext);
  const { user } = useSession();
  return widgets
    .filter(
      ({ slot, access, staff, when = {} }) =>
        slot === name &&
        mayEnter(access, user, staff) &&
        Object.keys(when).every((key) => props[key] === when[key]),
    )
    .map((widget) =>
      createElement(Host, { key: widget.bundle + widget.module, widget, json: JSON.stringify(props) }),
    );
}
