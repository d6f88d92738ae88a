"""What `war replay` and `war simulate` share: the rule flags, and numbers as people type them."""

import argparse
import re
from decimal import Decimal

from war.engine.errors import WarError, quoted
from war.engine.rules import OPTIONS, PRESETS, Rules, describe, refuse_slaps
from war.engine.start import choose_rules

# One point is left out: 1.000 is one in some countries, and a thousand in others.
_GROUPED = re.compile(r"\d{1,3}([,'’\s]\d{3})+|\d{1,2}(,\d\d)+,\d{3}|\d{1,3}(\.\d{3}){2,}")
_AMBIGUOUS = re.compile(r"\d{1,3}\.\d{3}")
_NUMBER = re.compile(r"[+-]?\d[\d_]{0,30}(\.\d{0,30})?(e\+?\d{1,2})?", re.IGNORECASE)


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("rules", "Each flag overrides the preset.")
    group.add_argument("--preset", metavar="NAME", help=", ".join(PRESETS))
    for name in OPTIONS:
        summary = f"{describe(name)} (default {getattr(Rules, name)})"
        group.add_argument("--" + name.replace("_", "-"), metavar="VALUE", help=summary)


def rules_from_flags(args: argparse.Namespace, base: Rules | None = None) -> Rules:
    given = {
        name: number_in(name, text) if isinstance(allowed, range) else text
        for name, allowed in OPTIONS.items()
        if (text := getattr(args, name)) is not None
    }
    rules = choose_rules(base.options if base else {}, args.preset, given)
    refuse_slaps(rules)
    return rules


def number_in(name: str, typed: str) -> int | str:
    """Reads 1000, 1,000 and 1e3 alike. Other text comes back, for whoever knows the range."""
    text = typed.strip()
    if _AMBIGUOUS.fullmatch(text):
        fix = f"If you mean {text.replace('.', '')}, write that."
        raise WarError("bad-option", f"{name} of {quoted(text)} can be read in two ways. {fix}")
    if _GROUPED.fullmatch(text):
        text = re.sub(r"\D", "", text)
    if not _NUMBER.fullmatch(text):
        return typed
    number = Decimal(text)
    return int(number) if number == int(number) else typed
