/**
 * Runs teams' `render.js`. It is isolated in three ways: a VM context with only the language's built-ins, into
 * which only strings pass; no code generation from strings; and a process with an empty
 * environment that may not read or write a file, or start a process, a worker or an addon.
 */

import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import os from 'node:os';

/** A string, because the process may not read even its own script. */
const RUNNER = `'use strict';
const vm = require('node:vm');
const contexts = new Map();
const call = new vm.Script('void render()');
process.on('unhandledRejection', () => {}).on('disconnect', () => process.exit());
process.on('message', ({ id, name, source, request }) => {
  let result;
  try {
    if (source !== undefined) {
      const rules = { codeGeneration: { strings: false, wasm: false }, microtaskMode: 'afterEvaluate' };
      contexts.set(name, vm.createContext(Object.create(null), rules));
      vm.runInContext(source, contexts.get(name), { filename: name });
    }
    const context = Object.assign(contexts.get(name), { request, result: undefined });
    call.runInContext(context);
    result = context.result;
  } catch (error) {
    result = JSON.stringify({ error: String(error) });
  }
  process.send({ id, result: typeof result === 'string' && result.length <= 2e6 ? result : undefined });
});`;

const FLAGS = [
  process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
  '--disallow-code-generation-from-strings',
  '--max-old-space-size=96',
  '--max-semi-space-size=2',
];

/** A process with pending work is killed if it sends nothing for this long. */
const HUNG_MS = 5_000;
/** Past this many scripts, a new process starts, which frees those of old releases. */
const MAX_SCRIPTS = 12;

export interface Script {
  /** Unique to its content. */
  name: string;
  source: string;
}

export interface Sandbox {
  /** Resolves to the script's answer. It rejects if there is none. */
  run(script: Script, request: string): Promise<string>;
  hasLoaded(name: string): boolean;
  close(): void;
}

interface Runner {
  child: ChildProcess;
  loaded: Set<string>;
  waiting: Map<number, (result: string | undefined) => void>;
  watchdog: NodeJS.Timeout;
}

/** The arguments and options that make Node run that code with no permissions. */
export function sandboxProcess(code: string): { args: string[]; options: SpawnOptions } {
  return { args: [...FLAGS, '-e', code], options: { cwd: os.tmpdir(), env: {} } };
}

function startRunner(onEnd: () => void): Runner {
  const { args, options } = sandboxProcess(RUNNER);
  const child = spawn(process.execPath, args, { ...options, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  const waiting: Runner['waiting'] = new Map();
  const watchdog = setTimeout(() => waiting.size > 0 && child.kill('SIGKILL'), HUNG_MS).unref();
  function end(): void {
    clearTimeout(watchdog);
    onEnd();
    for (const settle of waiting.values()) settle(undefined);
  }
  child.on('error', end).on('exit', end);
  child.on('message', ({ id, result }: { id: number; result?: string }) => {
    watchdog.refresh();
    waiting.get(id)?.(result);
    waiting.delete(id);
  });
  return { child, loaded: new Set(), waiting, watchdog };
}

/** The process starts with the first script, and again after it has ended. */
export function createSandbox(): Sandbox {
  let runner: Runner | undefined;
  let lastId = 0;
  let closed = false;

  function end(): void {
    runner?.child.kill('SIGKILL');
    runner = undefined;
  }

  function runnerFor(name: string): Runner {
    if (runner?.waiting.size === 0 && runner.loaded.size >= MAX_SCRIPTS && !runner.loaded.has(name)) end();
    const started: Runner =
      runner ??
      startRunner(() => {
        if (runner === started) runner = undefined;
      });
    return (runner = started);
  }

  return {
    async run({ name, source }, request) {
      if (closed) throw new Error('The server is stopping');
      const { child, loaded, waiting, watchdog } = runnerFor(name);
      const id = ++lastId;
      if (waiting.size === 0) watchdog.refresh();
      const answered = new Promise<string | undefined>((settle) => waiting.set(id, settle));
      child.send({ id, name, request, source: loaded.has(name) ? undefined : source });
      loaded.add(name);
      const result = await answered;
      if (result === undefined) throw new Error('It hung, ran out of memory or gave no answer');
      return result;
    },
    hasLoaded: (name) => runner?.loaded.has(name) ?? false,
    close() {
      closed = true;
      end();
    },
  };
}
