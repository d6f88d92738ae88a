"""The trimmed, precompiled Python that browsers download must answer exactly as ours does."""

import json
import random
from itertools import product

from tests.support.games import ENDLESS_HANDS, VECTORS, legal_moves
from tests.support.node import run_node
from war.engine import book, commands, save
from war.engine.rules import PRESETS
from war.odds import commands as odds_commands

BOOT = """
import { loadPyodide } from "pyodide";
import { readFileSync } from "node:fs";
import { refuseWasmGc } from "./engine/no-wasm-gc.js";
refuseWasmGc();
const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json"));
const lockFileContents = { info, packages: {} };
const python = await loadPyodide({ stdLibURL: input.zip, lockFileContents });
"""


def in_shipped_python(site, script, **data):
    return run_node(BOOT + script, {"zip": str(next(site.glob("assets/python-*.zip"))), **data})


def test_every_vector(site):
    script = """python.globals.set("text", JSON.stringify(input.vectors));
console.log(python.runPython(`
import json
from war.engine import Rules, play
games = json.loads(text)
json.dumps([play(g["hands"], Rules(**g["rules"]), spare=g.get("spare", "")) for g in games])`));"""
    assert in_shipped_python(site, script, vectors=VECTORS) == [each["result"] for each in VECTORS]


def engine_requests():
    chance = random.Random(1)
    new = {"op": "new", "id": "shipped", "entropy": "5a" * 64}
    seats = [{"name": "Zoë 👧 \ud800"}, {"computer": True}]
    lessons = [{"pickup": "shuffled"}, PRESETS["addition"], PRESETS["fractions"]]
    for options, learn in [*product(PRESETS.values(), [False]), *product(lessons, [True])]:
        rules = options | {"players": chance.choice([2, 3, 4])}
        yield {"op": "estimate", "rules": rules | {"battle_limit": 5}}
        request = new | {"rules": rules, "seats": seats, "learn": learn}
        for _ in range(40):
            yield request
            saved = json.loads(commands.handle(json.dumps(request)))["save"]
            moves = legal_moves(save.load(saved))
            if not moves:
                break
            request = {"op": "play", "save": saved, "command": chance.choice(moves)}
        stamp = {"game": "shipped", "step": save.load(saved).step}
        for kind in ("finish", "flip", "slap", "answer", "close-window", "race", "☃", None):
            yield {"op": "play", "save": saved, "command": stamp | {"type": kind, "seat": 1}}
        yield {"op": "play", "save": saved, "command": {}}
        yield {"op": "open", "save": saved.replace("S", "D", 1)}
    flips = [{"type": "flip-all", "game": "shipped", "step": step} for step in range(3)]
    opening = {"id": "shipped", "hands": next(book.deals()).text}
    for early in ({"opening": opening}, {"opening": {}}, {"save": saved}, {"save": ""}):
        yield new | {"op": "take-over", "moves": flips} | early
    for hands in ("|".join(ENDLESS_HANDS), "10♠️ t|a", "2|2S 2S", "2|é", "", "2|" + "3 " * 600):
        yield new | {"hands": hands}
    for text in ("", "[" * 9000, "x" * 30_000, '{"version": 99}', '{"version":1}', "9" * 9000):
        yield {"op": "open", "save": text}
    bad_rules = ({"rules": {"ace": "٣"}}, {"rules": {"ante": "١"}}, {"rules": {"x": 1}})
    for fields in ({"deal": "1Fé"}, {"entropy": "zz"}, {"level": 3}, {"op": "?"}, *bad_rules):
        yield new | fields


def odds_requests():
    batch = {"seed": 3, "games": 30}
    others = [{"pickup": "seat-order"}, {"pickup": "shuffled"}, {"players": 3}, {"slap": "speed"}]
    for rules in ({}, PRESETS["addition"], *others):
        yield batch | {"op": "deals", "rule_sets": [rules, {}]}
        yield batch | {"op": "rows", "rules": rules}
        yield batch | {"op": "luck", "rules": rules, "game": {}, "games": 2}
    for game in ({"hands": "|".join(ENDLESS_HANDS)}, {"hands": "2|é"}, {"deal": "1Fé"}):
        yield batch | {"op": "luck", "rules": {"battle_limit": 50}, "game": game}
    yield from ({"op": "deals", "seed": -1}, {"op": "?"})


def test_every_command_and_every_refusal(site):
    calls = [["engine", json.dumps(request)] for request in engine_requests()]
    calls += [["odds", json.dumps(request)] for request in odds_requests()]
    calls.append(["engine", "{broken"])
    script = """console.log(JSON.stringify(input.calls.map(([name, request]) =>
      JSON.parse(python.pyimport(`war.${name}.commands`).handle(request)))));"""
    handlers = {"engine": commands.handle, "odds": odds_commands.handle}
    expected = [json.loads(handlers[name](request)) for name, request in calls]
    assert in_shipped_python(site, script, calls=calls) == expected
    assert len({reply["error"]["code"] for reply in expected if "error" in reply}) > 15
