import type { InferType } from 'yup';
import type { EventDeclaration, EventSchemas } from '../bundle';
import { handle, publish, send, subscribe } from '../host/channels';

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

/** The page's one bus, typed so that a bundle can use only the events that it has declared. */
export function connectBus<Declared extends EventDeclaration>(): Bus<Declared> {
  return { publish, subscribe, send, handle } as Bus<Declared>;
}
