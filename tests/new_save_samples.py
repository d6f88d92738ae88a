"""Writes the samples for a new SAVE_VERSION: the games of the last ones, saved again."""

import json

from tests.support.games import SAMPLES
from war.engine import save

if __name__ == "__main__":
    last = json.loads((SAMPLES / f"saves-v{save.SAVE_VERSION - 1}.json").read_text("utf-8"))
    again = [kept | {"save": save.dump(save.load(kept["save"]))} for kept in last]
    with (SAMPLES / f"saves-v{save.SAVE_VERSION}.json").open("x", encoding="utf-8") as file:
        print(json.dumps(again, indent=2), file=file)
