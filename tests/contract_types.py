"""Writes the page's TypeScript types from the typed records in Python. `--check` only compares.

It reads the source, which keeps the names of aliases and the comments. The usual route through
JSON Schema cannot be taken: pydantic refuses the standard TypedDict on Python 3.11.
"""

import ast
import json
import sys
from itertools import pairwise
from pathlib import Path

from war.engine.rules import OPTIONS, PRESETS

ROOT = Path(__file__).resolve().parents[1]
TARGET = ROOT / "js" / "types" / "contract.d.ts"
SOURCES = sorted([*ROOT.glob("py/war/*/contract/*.py"), *ROOT.glob("py/war/*/contract.py")])
HEADING = "// Written by `python3 py/run.py lint --fix` from py/war/*/contract. Do not edit."

PLAIN = {
    "int": "number",
    "float": "number",
    "str": "string",
    "bool": "boolean",
    "object": "unknown",
}


def typescript():
    parts = [HEADING, *options()]
    for source in SOURCES:
        for node, comment in commented(ast.parse(source.read_text("utf-8")).body):
            parts.append(comment + declaration(node))
    return "\n\n".join(parts) + "\n"


def options():
    fields = [
        (name, "number" if isinstance(values, range) else union(values))
        for name, values in OPTIONS.items()
    ]
    yield interface("Options", [], [f"{name}: {kind};" for name, kind in fields])
    yield "type OptionName = keyof Options;"
    yield "type SomeOptions = Partial<Options>;"
    yield f"type PresetName = {union(PRESETS)};"


def commented(body):
    """Each definition, with the docstring inside it or the string after it as a comment."""
    for node, after in pairwise([*body, None]):
        if isinstance(node, ast.ClassDef):
            text = ast.get_docstring(node)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            text = after.value.value if isinstance(after, ast.Expr) else None
        else:
            continue
        yield node, f"/** {text} */\n" if text else ""


def declaration(node):
    match node:
        case ast.ClassDef(name, bases, keywords, body):
            total = all(ast.literal_eval(each.value) for each in keywords)
            fields = [
                note + field(each.target.id, each.annotation, total)
                for each, note in commented(body)
            ]
            return interface(name, [base.id for base in bases if base.id != "TypedDict"], fields)
        case ast.Assign(
            [ast.Name(name)], ast.Call(ast.Name("TypedDict"), [_, ast.Dict(keys, kinds)])
        ):
            fields = [field(key.value, kind) for key, kind in zip(keys, kinds, strict=True)]
            return interface(name, [], fields)
    return f"type {node.targets[0].id} = {kind_of(node.value)};"


def interface(name, bases, fields):
    extends = f" extends {', '.join(bases)}" if bases else ""
    body = "".join(f"  {line}\n" for each in fields for line in each.splitlines())
    return f"interface {name}{extends} {{\n{body}}}"


def field(name, annotation, required=True):
    match annotation:
        case ast.Subscript(ast.Name("NotRequired"), inner):
            return field(name, inner, False)
    return f"{name}{'' if required else '?'}: {kind_of(annotation)};"


def kind_of(node):
    match node:
        case ast.Constant(None):
            return "null"
        case ast.Name(name) | ast.Constant(str(name)):
            return PLAIN.get(name, name)
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{kind_of(left)} | {kind_of(right)}"
        case ast.Subscript(ast.Name("Literal"), values):
            return union(each.value for each in getattr(values, "elts", [values]))
        case ast.Subscript(ast.Name("list"), item):
            return f"({kind_of(item)})[]" if "|" in kind_of(item) else f"{kind_of(item)}[]"
        case ast.Subscript(ast.Name("dict"), ast.Tuple([key, value])):
            return f"Record<{kind_of(key)}, {kind_of(value)}>"
    raise TypeError(f"No TypeScript type is known for {ast.unparse(node)}")


def union(values):
    return " | ".join(map(json.dumps, values))


def main(check):
    if not check:
        TARGET.write_text(typescript(), "utf-8", newline="\n")
    elif TARGET.read_text("utf-8") != typescript():
        return f"{TARGET.name} is stale. Run `python3 py/run.py lint --fix`."
    return 0


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv))
