"""A refusal crosses from a worker process by pickle, and to a page as JSON."""

import json
import pickle

from war.engine import WarError
from war.engine.commands import handle


def test_a_refusal_keeps_its_values_through_a_pickle():
    error = pickle.loads(pickle.dumps(WarError("bad-hand", "Hand 2 is empty.", seat=2)))
    assert (error.code, str(error), error.values) == ("bad-hand", "Hand 2 is empty.", {"seat": 2})


def test_a_reply_has_values_only_where_there_are_any():
    def fault(**request):
        return json.loads(handle(json.dumps(request)))["error"]

    assert fault(op="dance") == {"code": "bad-request", "message": "'dance' is not an operation."}
    assert fault(op="new", id="game", hands="7S|") == {
        "code": "bad-hand",
        "message": "Hand 2 is empty.",
        "values": {"cause": "empty", "seat": 2},
    }
