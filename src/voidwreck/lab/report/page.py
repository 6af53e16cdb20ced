"""Filling in the report's page."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from voidwreck.engine.events import Json, Notice
from voidwreck.lab.report import charts
from voidwreck.lab.report.film import film
from voidwreck.lab.report.survey import Ending, Survey
from voidwreck.locales import render, translate

MOST_SAMPLES = 3


def page(surveys: Sequence[Survey], language: str = "en") -> str:
    """The weaker players first. The maps and sample games are of the last with the most games."""
    fullest = max(reversed(surveys), key=lambda survey: survey.tally.games)
    game = fullest.match.start(1)
    mission, rules = game.mission, game.table.rules

    def words(notice: Notice) -> str:
        return render(notice, language, rules.name)

    def say(message: str, **args: Any) -> str:
        return translate(message, args, language, rules.name)

    def decimal(value: float, places: int = 0) -> str:
        return f"{value:.{places}f}".replace(".", say("report-decimal-point"))

    def sample(ending: Ending) -> Json:
        title = say("report-sample", number=str(ending.typical), ending=words(ending.reason))
        return {"title": title, "frames": film(fullest.match, ending.typical, words)}

    sides = sorted({side for side, _ in fullest.traffic + fullest.deaths})
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("page.html").render(
        language=language,
        say=say,
        words=words,
        decimal=decimal,
        percent=lambda share: say("report-percent", value=decimal(100 * share)),
        charts=charts,
        mission=mission,
        title=mission.title.get(language, mission.title["en"]),
        briefing=mission.briefing.get(language, mission.briefing["en"]),
        version=version("voidwreck"),
        surveys=surveys,
        fullest=fullest,
        plan=charts.Plan(rules.atlas()),
        sides=[*(seat for seat in rules.seats if seat in sides), *({*sides} - {*rules.seats})],
        samples=[*map(sample, _varied(fullest.endings))],
    )


def _varied(endings: list[Ending]) -> list[Ending]:
    """The commonest way for each side to win, and then the commonest others."""
    firsts = {ending.winner: ending for ending in reversed(endings)}
    return sorted(endings, key=lambda ending: firsts[ending.winner] is not ending)[:MOST_SAMPLES]
