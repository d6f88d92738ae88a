"""The screens that a player meets, reached by hooks alone, so in any language.

Each leg yields a screen's name while `Tour.table` shows it.
"""

import json

from playwright.sync_api import expect

from tests.support.games import SAMPLES
from tests.support.odds_page import OddsPage
from tests.support.online import press
from tests.support.table import Table, storing

# Player 1 wins a battle, and then a double war that ends the game.
DOUBLE_WAR = "KS,9S,2S,3S,4S,JS,5S,6S,7S,AS|QH,9H,2H,3H,4H,JH,5H,6H,7H,KH"
NAMES = ("Ann", "נועה")
SETTINGS = {"version": 1, "speed": 0, "level": "hard", "slapTime": 10}
QUESTIONS = ("length", "wars", "aces", "pickup", "suits", "endless", "luck")
# Links to loopback get no QR code.
AT_SCHOOL = 'Object.defineProperty(URL.prototype, "hostname", { get: () => "school.example" });'


def _samples():
    """Records and reports, with a name of each direction in the reports."""
    bests, reports = (
        json.loads((SAMPLES / f"{name}-v1.json").read_text("utf-8"))
        for name in ("bests", "reports")
    )
    report = json.loads(next(iter(reports.values())))
    misses = [{"question": "bigger", "fact": "6 < 9", "times": 2}]
    return bests | {
        f"war:report:{n}": report | {"game": str(n), "number": n, "name": name, "misses": misses}
        for n, name in enumerate(NAMES)
    }


class Tour:
    """`visit` is the fixture of that name, and `site` an address with rooms behind it."""

    def __init__(self, visit, site, tag, width=320, height=568, script=""):
        self.site, self.tag = site, tag
        viewport = {"width": width, "height": height}
        # The notice of a missing voice would come on some machines, and at any moment.
        stored = {"war:settings": SETTINGS | {"toldOfNoVoice": [tag]}} | _samples()
        # Each page starts afresh, or it would ask about the game that the last one left.
        afresh = script + "try { localStorage.clear() } catch {}" + storing(stored)
        self._visit = lambda address: visit(
            address, ready=False, stored={}, script=afresh, viewport=viewport
        )
        self.table = None

    def go(self, query, page=""):
        address = f"{self.site}{page}?lang={self.tag}&{query}"
        if self.table:
            self.table.page.goto(address)
            self.table = Table(self.table.page)
        else:
            self.table = self._visit(address)
        expect(self.table.find("html")).to_have_attribute("data-started", "")
        return self.table

    def showing(self, name, selector):
        expect(self.table.find(selector).first).to_be_visible()
        return name

    def dialog(self, name, selector, *steps):
        """Opens it by `steps`, unfolds it once `selector` shows, and closes it afterwards."""
        table = self.table
        for step in steps:
            table.pause_tapping().find(step).filter(visible=True).first.click()
        self.showing(name, selector)
        self.unfold()
        yield name
        table.find("dialog[open]").evaluate_all("all => all.forEach((each) => each.close())")

    def unfold(self):
        self.table.find("details").evaluate_all("all => all.forEach((each) => each.open = true)")

    def game(self):
        table = self.go(f"hands={DOUBLE_WAR}").ready()
        yield "first"
        table.flip(1)
        yield "battle"
        menu, sheet = '[data-opens="menu"]', '[data-action="new-game"]'
        yield from self.dialog("menu", "#menu", menu)
        yield from self.dialog("rules", "#faq details", menu, '#menu [data-opens="help"]')
        yield from self.dialog("sheet", "#house-rules", sheet, '[data-action="more-games"]')
        yield from self.dialog("question", "#ask", '[data-action="new-round"]')
        yield from self.dialog("level", "#levels", '[data-action="levels"]')
        yield from self.dialog("records", "#records li", menu, '[data-action="records"]')
        for name in ("war", "double-war"):
            table.pause_tapping().flip(1)
            yield self.showing(name, "#stage[data-war]")
        table.flip(1)
        yield self.showing("result", "[data-result]")

    def sharing(self):
        self.go("players=3&level=none")
        yield self.showing("notice", "#notices .notice")
        steps = ('[data-opens="menu"]', '[data-action="embed"]')
        yield from self.dialog("embed", "#embed iframe", *steps)
        self.go("embed=1")
        yield self.showing("embedded", "#full-size")

    def tables(self):
        table = self.go("mode=same-device&hands=9,2,K|9,3,Q|2,3|3,2").ready()
        table.flip(1, 2, 3, 4)
        yield "four-players"
        table = self.go("mode=same-device&seating=facing&preset=speed&hands=K,2|Q,3").ready()
        yield "facing"
        table.flip(1, 2)
        yield self.showing("speed", ".pad")
        table = self.go("preset=slap&hands=K,J,2|Q,A,3").ready()
        table.flip(1)
        yield self.showing("slap", ".trail .tile")
        press(table, "pause")
        yield self.showing("paused", '[data-action="resume"]')

    def learn(self):
        table = self.go("learn=1&hands=6|9").ready()
        yield "learn"
        table.flip(1)
        yield self.showing("learn-question", ".same")
        table.say(1)
        yield self.showing("learn-help", ".picture")
        table.say(2)
        table.pause_tapping()
        yield self.showing("learn-collect", ".collect")
        table.take_home()
        yield self.showing("learn-end", "[data-result]")

    def sums(self):
        table = self.go("learn=1&preset=subtraction&hands=9,4|3,2").ready()
        table.flip(1).say("1")
        yield self.showing("learn-sum", ".picture")

    def grown_ups(self):
        table = self.go("learn=1").ready()
        table.frame.evaluate(f"() => {{ {AT_SCHOOL} }}")
        for name, selector, action in (
            ("grown-ups", "#grown-ups", None),
            ("learn-sheet", ".lesson-form", "learn-change"),
            ("class-link", "#set-up .qr", "learn-share"),
            ("reports", "#reports summary", "learn-reports"),
        ):
            table.action("grown-ups").dispatch_event("click")
            steps = [f'[data-action="{action}"]'] if action else []
            yield from self.dialog(name, selector, *steps)

    def lobby(self):
        self.go("mode=online")
        self.showing("lobby", '[data-action="create-room"]')
        self.unfold()
        self.table.action("create-room").scroll_into_view_if_needed()
        yield "lobby"

    def room(self):
        host = self.go("mode=online")
        host.find('.online input[dir="auto"]').fill(NAMES[0])
        press(host, "create-room")
        yield self.showing("invitation", "[data-invitation]")
        room = host.find("[data-invitation]").input_value().partition("#")[2]
        guest = self.table = self._visit(f"{self.site}?lang={self.tag}#{room}")
        guest.find('.online input[dir="auto"]').fill(NAMES[1])
        self.unfold()
        yield "visitor"
        press(guest, "take-seat")
        self.table = host
        expect(host.button(1)).to_be_enabled()
        guest.pause_tapping().button(2).click()
        host.pause_tapping().flip(1)
        press(host, "react")
        yield self.showing("reactions", ".reactions")
        host.page.keyboard.press("Escape")
        yield from self.dialog("room", "#room .person", '[data-action="room"]')
        press(guest, "new-round")
        yield self.showing("request", '[data-action="agree"]')
        guest.page.close()

    def odds(self):
        odds = self.table = OddsPage(self.go("question=wars", "odds.html").page)
        for question in QUESTIONS:
            deal = "&hands=K,9,2,5,3,A|7,9,4,3,8,Q" if question == "luck" else "&seed=7"
            odds.go(f"lang={self.tag}&question={question}&games=10{deal}")
            expect(odds.find(f'[data-question="{question}"]')).to_have_attribute(
                "aria-pressed", "true"
            )
            odds.in_state("done").unfold()
            yield f"odds-{question}"

    def failure(self):
        """The browser logs the file that does not come."""
        context = self.go("embed=1").page.context
        context.route("**/assets/python-*", lambda route: route.abort("connectionreset"))
        self.go(f"hands={DOUBLE_WAR}")
        yield self.showing("load-error", "#failure")
        context.unroute("**/assets/python-*")

    def everything(self):
        legs = (self.game, self.sharing, self.tables, self.learn, self.sums, self.grown_ups)
        for leg in (*legs, self.lobby, self.room, self.odds, self.failure):
            yield from leg()
