// The real engine, in a Python process.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";

const SERVE = `
import json, sys
from war.engine import book, save
from war.engine.commands import handle
from war.engine.timing import animation_ms
for line in sys.stdin:
    asked = json.loads(line)
    if isinstance(asked, int):
        answer = json.dumps(book.opening([*book.deals()][asked]))
    elif isinstance(asked, str):
        answer = animation_ms(save.load(asked))
    else:
        answer = handle(line)
    print(answer, flush=True)`;

const python = spawn(process.env.WAR_PYTHON, ["-X", "utf8", "-c", SERVE], {
  stdio: ["pipe", "pipe", "inherit"],
});
const listeners = [];
// Each answer in a task of its own, as from a worker.
const deliver = (line) => listeners.shift()(JSON.parse(line));
createInterface(python.stdout).on("line", (line) => setImmediate(deliver, line));
after(() => python.stdin.end());

/** A number asks for that opening of the book, and a save for how long a room waits for its cards. */
export function askPython(request) {
  python.stdin.write(`${JSON.stringify(request)}\n`);
  return new Promise((resolve) => listeners.push(resolve));
}

/** Until Python has answered everything, and whatever follows from that has happened. */
export async function settled() {
  do {
    while (listeners.length) await new Promise(setImmediate);
    await new Promise(setImmediate);
  } while (listeners.length);
}
