"""One line of a file of games, as its deal and its rules."""

from war.engine.deal import Deal
from war.engine.errors import WarError, quoted
from war.engine.hands import read_hands
from war.engine.rules import OPTIONS, Rules
from war.engine.safe_json import Json

_KEYS = ("hands", "spare", "preset", "rules")
_SET_BY_THE_HANDS = ("players", "deck")


def read_game(line: Json) -> tuple[Deal, Rules]:
    """The line's rules override its preset."""
    hands, spare, preset, options = (_value_of(key, line) for key in _KEYS)
    if not isinstance(hands, list) or not all(isinstance(hand, str) for hand in hands):
        raise WarError("bad-hand", '"hands" must be a list of texts, as in ["7S KS", "4H 10H"].')
    if not isinstance(spare, str | None):
        raise WarError("bad-hand", '"spare" must be a text, as in "2C".')
    if not isinstance(preset, str | None):
        raise WarError("bad-preset", '"preset" must be a text, as in "addition".')
    if not isinstance(options, dict | None):
        raise WarError("bad-option", '"rules" must be an object, as in {"ace": "low"}.')
    if "preset" in map(_plain, options or {}):
        raise WarError("bad-option", '"preset" goes beside "rules", not inside it.')
    rules = Rules() if preset is None else Rules().with_preset(preset)
    rules = rules.with_options(options or {})
    for key, value in line.items():
        _refuse_stray_rule(key, value, rules)
    return read_hands(hands, spare or ""), rules


def _plain(key: str) -> str:
    return "_".join(key.lower().replace("-", " ").split())


def _value_of(name: str, line: Json) -> object:
    keys = [key for key in line if _plain(key) == name]
    if len(keys) > 1:
        raise WarError("bad-json", f"{quoted(keys[0])} and {quoted(keys[1])} are one key twice.")
    return line[keys[0]] if keys else None


def _refuse_stray_rule(key: str, value: object, rules: Rules) -> None:
    """Other keys are the writer's own, such as "score": 12, unless they ask for another game."""
    name = _plain(key)
    try:
        if name in OPTIONS and name not in _SET_BY_THE_HANDS:
            meant, fix = rules.with_options({name: value}), f'Put "{name}" inside "rules".'
        elif name in ("rule", "options") and isinstance(value, dict):
            meant, fix = rules.with_options(value), 'Call it "rules".'
        elif name in ("presets", "variant") and isinstance(value, str):
            meant, fix = rules.with_preset(value), 'Call it "preset".'
        else:
            return
    except WarError:
        return
    if meant != rules:
        raise WarError("bad-option", f"{quoted(key)} would be ignored, but changes the game. {fix}")
