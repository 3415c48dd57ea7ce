"""Works the live page by its buttons, as a thumb would."""

SIDES = ("us", "them")
BUTTONS = {
    "goal": "Goal",
    "saved": "Saved",
    "post": "Woodwork",
    "off_target": "Off target",
    "retaken": "retake",
}
# Spares a test the half second in which a second tap on the same spot is ignored.
A_PAUSE = "document.querySelectorAll('.shield').forEach((shield) => shield.remove())"
CENTRE = """(button) => {
    button.scrollIntoView({block: "center"});
    const box = button.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Live:
    def __init__(self, page):
        self.page, self.n_taps = page, 1

    def tap(self, button):
        button.wait_for()
        self.page.mouse.click(*button.evaluate(CENTRE), click_count=self.n_taps)
        self.page.evaluate(A_PAUSE)

    def unfold(self, selector):
        self.page.locator(selector).evaluate("details => details.open = true")

    def press(self, words):
        self.tap(self.page.locator("#turn").get_by_role("button", name=words))

    def choose(self, player):
        self.tap(self.page.locator(f'#turn button[value="{player}"]'))

    def start(self, side):
        self.tap(self.page.locator("#turn .action").nth(SIDES.index(side)))

    def kick(self, player, outcome="goal"):
        self.choose(player)
        self.press(BUTTONS[outcome])

    def play(self, goals):
        """Each by the first who is offered."""
        for is_goal in goals:
            self.kick(self.offered[0], "goal" if is_goal else "saved")

    def ask_about(self, player):
        self.unfold("#lineups")
        self.tap(self.page.locator(f'#lineups button[value="{player}"]'))

    def leave(self, player):
        self.ask_about(player)
        self.press("Sent off")

    def in_goal(self, player):
        self.ask_about(player)
        self.press("Goes in goal")

    def replace(self, off, on):
        self.ask_about(off)
        self.choose(on)

    def add(self, name, foot=""):
        self.unfold("#lineups")
        self.page.fill("#add [name=player]", name)
        self.page.select_option("#add [name=foot]", foot)
        self.tap(self.page.locator("#add button"))

    def undo(self):
        self.tap(self.page.locator("#undo"))

    @property
    def chance(self):
        return float(self.page.get_attribute(".odds b", "data-chance"))

    @property
    def score(self):
        return tuple(map(int, self.page.locator(".score b").all_inner_texts()))

    @property
    def heading(self):
        return self.page.inner_text("#turn h2")

    @property
    def shown(self):
        return self.page.locator("#board, #turn, #left").all_inner_texts()

    @property
    def offered(self):
        buttons = self.page.locator("#turn > .choices button.player[value]")
        return buttons.evaluate_all("buttons => buttons.map(button => button.value)")

    def save(self, folder):
        with self.page.expect_download() as download:
            self.tap(self.page.get_by_role("button", name="Save as a sheet"))
        path = folder / download.value.suggested_filename
        download.value.save_as(path)
        return path
