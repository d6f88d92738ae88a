"""The rule flags that `war replay` and `war simulate` share."""

import argparse

from war.engine.rules import OPTIONS, PRESETS, Rules, describe, refuse_slaps
from war.engine.start import choose_rules


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("rules", "Each flag overrides the preset.")
    group.add_argument("--preset", metavar="NAME", help=", ".join(PRESETS))
    for name in OPTIONS:
        summary = f"{describe(name)} (default {getattr(Rules, name)})"
        group.add_argument("--" + name.replace("_", "-"), metavar="VALUE", help=summary)


def rules_from_flags(args: argparse.Namespace, base: Rules | None = None) -> Rules:
    given = {name: value for name in OPTIONS if (value := getattr(args, name)) is not None}
    rules = choose_rules(base.options if base else {}, args.preset, given)
    refuse_slaps(rules)
    return rules
