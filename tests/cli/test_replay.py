import json

import pytest

from tests.support.command import war
from tests.support.games import VECTOR_LINES, VECTORS, short_deal
from war.engine import Rules

GAME = '{"hands": ["AS", "2H"], "name": "é"}'


def results(done):
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def assert_refused(done, saying):
    assert done.returncode == 2
    assert saying in done.stderr
    assert "Traceback" not in done.stderr


def test_a_file_gives_a_result_a_line(tmp_path):
    (file := tmp_path / "games.jsonl").write_text(VECTOR_LINES, "utf-8")
    assert results(war("replay", file)) == [vector["result"] for vector in VECTORS]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_a_file_from_any_editor_reads_like_a_clean_one(encoding, ending):
    text = ending.join([GAME, "", "  ", GAME]).encode(encoding)
    assert [each["winner"] for each in results(war("replay", "-", stdin=text))] == [1, 1]


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ("{oops", "not valid JSON"),
        ("[]", "JSON object"),
        ("{}", '"hands" must be'),
        ('{"hands": ["2S", "2S"]}', "2S appears twice"),
        ('{"hands": ["2", "3"], "rules": {"jokers": 1}}', "'jokers' is not an option"),
        ('{"hands": ["2", "3"], "rules": {"slap": "speed"}}', "need people"),
        ('{"hands": ' + "[" * 30_000, "16 levels"),
        ("x" * 3_000_000, "65,536"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_named_by_its_number(line, saying):
    done = war("replay", "-", stdin=f"{GAME}\n\n{line}\n".encode())
    assert_refused(done, saying)
    assert "line 3:" in done.stderr
    assert json.loads(done.stdout)["winner"] == 1


def test_flags_override_the_preset_which_overrides_the_line():
    line = b'{"hands": ["AS 3S", "2H 4H"], "rules": {"ace": "high", "battle_limit": 1}}'

    def decks(*flags):
        return results(war("replay", "-", *flags, stdin=line))[0]["decks"]

    assert decks() == decks("--preset", "ace-low", "--ace", "high") == ["3S AS 2H", "4H"]
    assert decks("--preset", "ace-low") == ["3S", "4H 2H AS"]


def test_typed_hands_are_told_battle_by_battle():
    assert war("replay", "--hand", "7♠ K", "--hand", "7h,2").stdout.splitlines() == [
        "Battle 1: Player 1 plays 7S, Player 2 plays 7H. A tie.",
        "  War: Player 1 plays KS, Player 2 plays 2S. Player 1 takes 4 cards. 4 to 0.",
        "Player 1 wins with every card, after 1 battle and 1 war.",
    ]


def test_a_deal_code_brings_its_own_deck():
    code, result = short_deal(Rules(deck="half"))
    assert results(war("replay", "--deal", code, "--json")) == [result]
    assert_refused(war("replay", "--deal", code, "--deck", "numbers"), "half deck")


@pytest.mark.parametrize(
    ("arguments", "saying"),
    [
        (["no-such-file"], "no-such-file"),
        (["--hand", "2", "--hand", "3", "--preset", "speed"], "need people"),
        (["--hand", "2", "--hand", "3", "--preset", "poker"], "'poker'"),
        (["--hand", "2", "--hand", "3", "--war-cards", "9"], "war_cards must be 0, 1, 2 or 3"),
        (["--hand", "2", "--hand", "☃"], "not a card"),
        (["--deal", "nonsense"], "not a deal code"),
        ([], "required"),
    ],
)
def test_errors_name_their_cause(arguments, saying):
    assert_refused(war("replay", *arguments, PYTHONIOENCODING="ascii"), saying)


# Seat 1 has the higher card and difference, and seat 2 the higher sum.
PAIRS = {"hands": ["10S 2S", "6H 7H"]}


def replay_line(*flags, **keys):
    return war("replay", "-", *flags, stdin=json.dumps(PAIRS | keys).encode())


@pytest.mark.parametrize(
    ("keys", "flags", "winner"),
    [
        ({"preset": "addition"}, [], 2),
        ({"preset": "subtraction"}, [], 1),
        ({" Preset": "Subtraction"}, [], 1),
        ({"preset": "addition", "RULES": {"score": "difference"}}, [], 1),
        ({"preset": "addition", "rules": {"score": "sum"}}, ["--preset", "subtraction"], 1),
        ({"preset": "addition"}, ["--preset", "subtraction", "--score", "sum"], 2),
        ({"preset": "addition"}, ["--best", "lowest"], 1),
        ({"preset": None, "rules": {"score": "sum"}}, [], 2),
    ],
    ids=str,
)
def test_a_lines_preset_gives_way_to_its_rules_and_then_to_the_command(keys, flags, winner):
    [result] = results(replay_line(*flags, **keys))
    assert (result["winner"], result["battles"]) == (winner, 1)


@pytest.mark.parametrize(
    ("keys", "saying"),
    [
        ({"preset": "poker"}, "not 'poker'"),
        ({"preset": ["addition"]}, '"preset" must be a text'),
        ({"preset": "speed"}, "need people"),
        ({"preset": "slap", "rules": {"score": "sum"}}, "cannot be played with two"),
        ({"rules": {"preset": "addition"}}, 'beside "rules"'),
        ({"preset": "addition", "Preset": "quick"}, "one key twice"),
        ({"score": "sum"}, 'Put "score" inside "rules"'),
        ({"War-Cards": 1}, 'Put "war_cards" inside "rules"'),
        ({"options": {"ace": "low"}}, 'Call it "rules"'),
        ({"variant": "addition"}, 'Call it "preset"'),
    ],
    ids=str,
)
def test_a_rule_that_cannot_be_followed_is_named_with_its_line(keys, saying):
    done = replay_line(**keys)
    assert_refused(done, saying)
    assert "line 1:" in done.stderr


def test_other_keys_are_ignored_when_they_ask_for_no_other_game():
    own = {"name": "casino", "score": 12, "players": 3, "ties": 0, "ace": "low", "variant": "b"}
    assert results(replay_line(preset="addition", **own)) == results(replay_line(preset="addition"))


@pytest.mark.parametrize(
    ("preset", "one", "two"),
    [
        ("subtraction", "9 - 2 = 7", "5 - 5 = 0"),
        ("multiplication", "2 x 9 = 18", "5 x 5 = 25"),
        ("fractions", "2/9", "5/5 = 1"),
    ],
)
def test_two_cards_are_told_with_their_working_on_any_console(preset, one, two):
    hands = ["--hand", "2S 9S", "--hand", "5H"]
    told = war("replay", *hands, "--preset", preset, PYTHONIOENCODING="ascii").stdout
    assert f"Player 1 plays 2S and 9S ({one}), Player 2 plays 5H twice ({two})." in told
