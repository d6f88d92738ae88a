"""New deals: a proposal with its rules, which needs every player's yes."""

from collections.abc import Sequence

from war.engine.deal import deal_cards
from war.engine.rules import OPTIONS, Rules
from war.engine.state import Game, Sitter, new_game
from war.engine.timing import read_pace
from war.rooms.contract import AgainMessage
from war.rooms.known_rules import Values
from war.rooms.protocol import refusal
from war.rooms.state import Context, Proposal, Room

FEWEST_PLAYERS = int(OPTIONS["players"][0])


def dealt(rules: Rules, names: Sequence[str], context: Context) -> Game:
    deal = deal_cards(int.from_bytes(context.random_bytes(64)), rules.deck, rules.players)
    sitters = [Sitter(name) for name in names]
    return new_game(context.random_bytes(12).hex(), rules, deal, sitters, fresh=True)


def vote(room: Room, seat: int, message: AgainMessage, context: Context) -> Room | None:
    """A yes proposes a deal, or agrees to the one that stands. One no ends it."""
    standing = room.proposal
    if message["game"] != room.game.id:
        return None
    if "proposal" in message and (not standing or standing.number != message["proposal"]):
        raise refusal("no-such-proposal")
    if not message["yes"]:
        if not standing:
            return None
        room = room._replace(proposal=None)
        return room.answered("deal", "withdrawn" if seat == standing.votes[0] else "no", seat)
    wanted = _wanted(room, message, context)
    if standing and (standing.rules, standing.slap_time) == (wanted.rules, wanted.slap_time):
        if seat in standing.votes:
            return None
        wanted = standing
    elif standing and standing.votes != (seat,):
        room = room.answered("deal", "replaced", seat)
    room = room._replace(proposal=wanted._replace(votes=(*wanted.votes, seat)))
    return deal_if_agreed(room, seat, context)


def _wanted(room: Room, message: AgainMessage, context: Context) -> Proposal:
    """What a yes leaves out stays as it is, but free seats are dropped unless it asks for them."""
    names_no_terms = "rules" not in message and "slap_time" not in message
    if room.proposal and names_no_terms and room.proposal.is_known(context.knows):
        return room.proposal
    seated = len(room.held_seats)
    rules = room.game.rules.with_options({"players": max(FEWEST_PLAYERS, seated)})
    rules = rules.with_options(message.get("rules", {}))
    if rules.players < seated:
        raise refusal("too-few-seats")
    slap_time = read_pace(slap_time=message.get("slap_time", room.slap_time)).slap_time
    return Proposal(room.revision + 1, rules.options, slap_time, ())


def unable_to_agree(room: Room, tabs: Sequence[tuple[str, Values]]) -> list[int]:
    """The seats whose yes is awaited, but none of whose tabs could show what is proposed."""
    if not room.proposal:
        return []
    able = {holder for holder, knows in tabs if room.proposal.is_known(knows)}
    seats = {room.seat_of(holder) for holder, _ in tabs if holder not in able}
    return sorted(seat for seat in seats if seat and seat not in room.proposal.votes)


def decline_for(room: Room, seats: Sequence[int]) -> Room | None:
    if not seats:
        return None
    return room._replace(proposal=None, events=[]).answered("deal", "old-page", seats[0])


def with_newcomer(room: Room) -> Room:
    """Someone has just sat down, so the deal that is proposed must have a seat for them."""
    if not room.proposal:
        return room
    players = max(room.proposal.rules["players"], len(room.held_seats))
    return room._replace(proposal=_for_players(room.proposal, players))


def without(room: Room, seat: int) -> Room:
    """This seat has just been given up, and so leaves the deal that is proposed."""
    if not room.proposal:
        return room
    votes = tuple(each for each in room.proposal.votes if each != seat)
    players = max(FEWEST_PLAYERS, room.proposal.rules["players"] - 1)
    proposal = _for_players(room.proposal, players)._replace(votes=votes)
    return room._replace(proposal=proposal if votes else None)


def _for_players(proposal: Proposal, players: int) -> Proposal:
    return proposal._replace(rules=proposal.rules | {"players": players})


def deal_if_agreed(room: Room, last_word: int, context: Context) -> Room:
    proposal, held = room.proposal, room.held_seats
    if not proposal or not set(held) <= set(proposal.votes):
        return room
    rules = Rules(**proposal.rules)
    free = [seat for seat in range(1, len(room.holders) + 1) if seat not in held]
    kept = sorted([*held, *free[: rules.players - len(held)]])
    added = rules.players - len(kept)
    names = [room.person(seat)["name"] if seat in held else "" for seat in kept]
    answers = room.answered("deal", "yes", last_word).answers
    # Made afresh, since pauses, slaps, requests and seat numbers all belonged to the last game.
    return Room(
        room.id,
        room.revision,
        room.expires_at,
        dealt(rules, names, context),
        holders=(*(room.holders[seat - 1] for seat in kept), *[None] * added),
        faces=(*(room.faces[seat - 1] for seat in kept), *[""] * added),
        events=[],
        slap_time=proposal.slap_time,
        claims=tuple(claim._replace(seat=kept.index(claim.seat) + 1) for claim in room.claims),
        answers=(*(each for each in answers[:-1] if each.visitor), answers[-1]),
    )
