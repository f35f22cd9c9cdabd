// Runs players for `client.py`, which speaks to it in lines of JSON.
//
//   in:  {"id": 1, "user": "@ren:localhost", "method": "join", "parameters": {…}}    a method of `Player`
//   out: {"id": 1, "result": …} or {"id": 1, "error": "…"}
//   out: {"user": "@ren:localhost", "rooms": {…}}                                    whenever they change

import { Console } from "node:console";
import { webcrypto } from "node:crypto";
import { createInterface } from "node:readline";

globalThis.crypto ??= webcrypto; // Node.js 18, which Debian 12 has, lacks the global
// The libraries log to the console from the moment that they load, and standard output is taken.
globalThis.console = new Console(process.stderr);
const { Player } = await import("./player.js");

const players = new Map();

function write(message) {
  process.stdout.write(`${JSON.stringify(message)}\n`);
}

/** Gives a function that reports a player's rooms. Reports go in order, and changes that come together share one. */
function reporter(user) {
  let last = Promise.resolve();
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    last = last.then(async () => {
      await new Promise(setImmediate);
      isDue = false;
      write({ user, rooms: await players.get(user).rooms() });
    });
  };
}

function call({ user, method, parameters }) {
  if (method !== "signIn") return players.get(user)[method](parameters);
  players.set(user, new Player());
  return players.get(user).signIn(parameters, reporter(user));
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  call(request).then(
    (result) => write({ id: request.id, result: result ?? null }),
    (error) => write({ id: request.id, error: error.stack ?? String(error) }),
  );
}
process.exit();
