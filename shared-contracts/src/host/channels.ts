/** The subjects behind the bus. Bundles reach them only through `browser/bus`. */

import { ReplaySubject, Subject } from 'rxjs';

export type Listener = (payload: unknown) => void;

const facts = new Map<string, ReplaySubject<unknown>>();
const owners = new Map<string, Listener>();
const held = new Map<string, unknown[]>();
const holding = new Subject<string>();

/** Emits a command's name each time one has to wait for its owner. */
export const commandHeld$ = holding.asObservable();

/** Emits what a listener threw. */
export const listenerFailures = new Subject<unknown>();

/** A payload is plain data. JSON copies it in every supported browser, which `structuredClone` does not. */
export function copyOf(payload: unknown): unknown {
  return payload === undefined ? undefined : JSON.parse(JSON.stringify(payload));
}

/** Each listener gets its own copy, and one that throws disturbs no other. */
function deliver(name: string, listener: Listener, payload: unknown): void {
  try {
    listener(copyOf(payload));
  } catch (error) {
    console.error(`A listener for ${name} failed.`, error);
    listenerFailures.next(error);
  }
}

function factNamed(name: string): ReplaySubject<unknown> {
  const fact = facts.get(name) ?? new ReplaySubject<unknown>(1);
  facts.set(name, fact);
  return fact;
}

export function publish(name: string, payload: unknown): void {
  factNamed(name).next(copyOf(payload));
}

export function subscribe(name: string, listener: Listener): () => void {
  const subscription = factNamed(name).subscribe((payload) => deliver(name, listener, payload));
  return () => subscription.unsubscribe();
}

export function send(name: string, payload: unknown): void {
  const owner = owners.get(name);
  if (owner) return deliver(name, owner, payload);
  held.set(name, [...(held.get(name) ?? []), copyOf(payload)]);
  holding.next(name);
}

/** Returns the commands of that name that were waiting, and forgets them. */
export function takeHeld(name: string): unknown[] {
  const waiting = held.get(name) ?? [];
  held.delete(name);
  return waiting;
}

export function handle(name: string, owner: Listener): () => void {
  if (owners.has(name)) throw new Error(`The command ${name} already has an owner.`);
  owners.set(name, owner);
  for (const payload of takeHeld(name)) deliver(name, owner, payload);
  return () => {
    if (owners.get(name) === owner) owners.delete(name);
  };
}
