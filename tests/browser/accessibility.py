"""What axe-core finds on a page, however slight."""

from pathlib import Path

from tests.browser.player import Player

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
RUN = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
    ({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))"""
# Text that is still fading in has too little contrast.
AT_REST = """() => !document.querySelector('[aria-busy="true"]') && document.getAnimations().every(
    (it) => it.playState !== "running" || it.effect.getComputedTiming().endTime === Infinity)"""


def violations(player: Player) -> list[str]:
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE.read_text("utf-8"))
    player.page.wait_for_function(AT_REST)
    return player.page.evaluate(RUN)
