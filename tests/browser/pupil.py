"""Someone who knows nothing of the game, and presses whatever the coach rings."""

from tests.browser.player import Player

MOST_PRESSES = 400

# The ring must hold still over two frames, since the camera may still be bringing it into sight.
CUE = """async () => {
    const look = () => {
        const coach = document.querySelector(".coach");
        const step = coach?.dataset.step;
        const words = coach?.querySelector(".coach-words").textContent;
        const ring = coach?.querySelector(".coach-ring:popover-open");
        const told = coach?.querySelector(".coach-how:not(:empty)");
        if (step === "verdict" && !ring) return { step, words };
        const target = told || step === "verdict" ? ring : coach?.querySelector("[data-go-on]");
        if (!target || !ring) return null;
        const { x, y, width, height } = target.getBoundingClientRect();
        return { step, words, x: x + width / 2, y: y + height / 2 };
    };
    for (let last, frames = 0; frames < 1200; frames++) {
        await new Promise(requestAnimationFrame);
        const cue = look();
        if (cue && JSON.stringify(cue) === last) return cue;
        last = JSON.stringify(cue);
    }
    throw new Error(`The coach points at nothing: ${document.querySelector(".coach")?.outerHTML}`);
}"""


class Pupil:
    def __init__(self, player: Player) -> None:
        self.player, self.page = player, player.page
        self.heard: dict[str, str] = {}
        """The coach's words at each step."""

    def listen(self) -> dict:
        cue = self.page.evaluate(CUE)
        self.heard[cue["step"]] = cue["words"]
        return cue

    def obey(self, cue: dict) -> None:
        if self.player.phone:
            self.page.touchscreen.tap(cue["x"], cue["y"])
        else:
            self.page.mouse.click(cue["x"], cue["y"])

    def follow(self, until: str = "verdict") -> None:
        """Do as the coach says, up to a step."""
        for _ in range(MOST_PRESSES):
            cue = self.listen()
            if cue["step"] == until and (until != "verdict" or "x" not in cue):
                return
            assert "x" in cue, f"The lesson ended before {until}"
            self.obey(cue)
        raise AssertionError(f"The coach goes round in circles: {cue}")

    @property
    def won(self) -> bool:
        return self.player.find(".coach-words").get_attribute("data-won") == "true"
