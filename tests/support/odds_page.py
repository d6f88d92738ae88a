"""The Odds page as a reader meets it."""

from playwright.sync_api import expect

from tests.support.table import LONGEST_PAUSE_MS, Table

LONGEST_RUN_MS = 120_000


class OddsPage(Table):
    def pause_tapping(self):
        """Only the shield is told, since the page's clock also times Python's start."""
        self.frame.evaluate("ms => { window.skipped += ms }", LONGEST_PAUSE_MS)
        return self

    def started(self):
        expect(self.find('[data-question][aria-pressed="true"]')).to_be_attached()
        return self.pause_tapping()

    def ask(self, question):
        self.started().find(f'[data-question="{question}"]').click()
        return self

    def go(self, query):
        """As Back or Forward would, which keeps Python."""
        self.frame.evaluate(
            """query => {
              history.pushState(null, "", `?${query}`);
              dispatchEvent(new Event("popstate"));
            }""",
            query,
        )
        return self

    def in_state(self, state):
        expect(self.find("#answer")).to_have_attribute("data-state", state, timeout=LONGEST_RUN_MS)
        return self.pause_tapping()

    def answered(self, words=""):
        expect(self.in_state("done").find("#verdict")).to_contain_text(words)
        return self

    def unfold(self):
        self.find("details").evaluate_all("all => all.forEach((each) => { each.open = true; })")
        return self

    def choose(self, games, seed, **options):
        self.started().unfold()
        for name, value in options.items():
            self.find(f'[name="{name}"]').select_option(str(value))
        self.find("#games").select_option(str(games))
        self.find("#seed").fill(seed)
        self.pause_tapping().action("run").click()
        return self

    def form(self):
        fields = self.find('[name="preset"], [name="players"], #games, #seed')
        return fields.evaluate_all("all => all.map(({ value }) => value)")

    def figures(self):
        return self.find("#verdict, #sample, #figure, #folds").all_text_contents()


def odds_page(visit, query, site="", **options):
    return OddsPage(visit(f"{site}odds.html?{query}", ready=False, **options).page)
