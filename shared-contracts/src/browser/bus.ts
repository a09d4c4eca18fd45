import type { InferType } from 'yup';
import type { EventDeclaration, EventSchemas } from '../bundle';
import { isAllowed, type BusUse } from '../host/bus-guard';
import { handle, publish, send, subscribe, type Listener } from '../host/channels';

type Payloads<Schemas> = Schemas extends EventSchemas
  ? { [Name in keyof Schemas]: InferType<Schemas[Name]> }
  : Record<never, never>;

type Emit<Events> = <Name extends keyof Events & string>(name: Name, payload: Events[Name]) => void;

/** Returns the function that stops listening. */
type Listen<Events> = <Name extends keyof Events & string>(
  name: Name,
  listener: (payload: Events[Name]) => void,
) => () => void;

export interface Bus<Declared extends EventDeclaration> {
  publish: Emit<Payloads<Declared['publishes']>>;
  subscribe: Listen<Payloads<Declared['subscribes']>>;
  send: Emit<Payloads<Declared['sends']>>;
  handle: Listen<Payloads<Declared['handles']>>;
}

/**
 * The page's one bus. It carries only the events that the bundle has declared, and only payloads that fit their
 * listeners. The build fills in a remote's name.
 */
export function connectBus<Declared extends EventDeclaration>(bundle?: string): Bus<Declared> {
  const giving =
    (role: BusUse['role'], give: typeof send) =>
    (name: string, payload: unknown): void => {
      if (isAllowed({ bundle, role, name, payload })) give(name, payload);
    };
  const taking =
    (role: BusUse['role'], take: typeof handle) =>
    (name: string, listener: Listener): (() => void) =>
      isAllowed({ bundle, role, name }) ? take(name, listener) : () => undefined;
  return {
    publish: giving('publishes', publish),
    subscribe: taking('subscribes', subscribe),
    send: giving('sends', send),
    handle: taking('handles', handle),
  } as Bus<Declared>;
}
