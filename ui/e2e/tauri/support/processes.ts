// Starting, waiting for and ending the programs that a test owns.

import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

const PATIENCE_MS = 60_000;

const running = new Set<ChildProcess>();
process.once("exit", () => {
  for (const child of running) child.kill();
});

/** The first truthy result of `probe`. The limit only turns a hang into a message. */
export async function until<T>(what: string, probe: () => T | Promise<T>): Promise<NonNullable<T>> {
  const limit = Date.now() + PATIENCE_MS;
  for (;;) {
    const result = await probe();
    if (result) return result;
    if (Date.now() > limit) throw new Error(`gave up waiting for ${what}`);
    await setTimeout(20);
  }
}

export async function start(command: string[], options: SpawnOptions): Promise<ChildProcess> {
  const [program = "", ...args] = command;
  const child = spawn(program, args, options);
  running.add(child.once("exit", () => running.delete(child)));
  await once(child, "spawn");
  return child;
}

export async function end(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, "exit");
}

export async function firstLine(child: ChildProcess): Promise<string> {
  for await (const chunk of child.stdout?.iterator({ destroyOnReturn: false }) ?? []) {
    return String(chunk).trim();
  }
  throw new Error(`${child.spawnfile} ended without a word`);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
