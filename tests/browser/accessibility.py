"""What axe-core finds on a page, however slight."""

from pathlib import Path

from tests.browser.player import Player

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
RUN = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
    ({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))"""


def violations(player: Player) -> list[str]:
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE.read_text("utf-8"))
    return player.page.evaluate(RUN)
