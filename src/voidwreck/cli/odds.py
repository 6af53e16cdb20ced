"""voidwreck odds"""

from enum import StrEnum
from typing import Annotated

import typer

from voidwreck.cli.output import BAD_CALL, AsJson, fail, print_json, reporting_errors
from voidwreck.rules import RULE_SETS


class Roll(StrEnum):
    ASSAULT = "assault"
    SHOT = "shot"


def odds(
    rules: Annotated[str, typer.Argument(help=f"One of {', '.join(RULE_SETS)}.")],
    roll: Annotated[Roll, typer.Argument(case_sensitive=False)],
    attacker: Annotated[str, typer.Argument(help="The unit that attacks or shoots.")],
    defender: Annotated[str, typer.Argument(help="The unit attacked, or an object such as door.")],
    weapon: Annotated[str | None, typer.Option(help="The weapon fired, if not its first.")] = None,
    shot: Annotated[int, typer.Option(min=1, help="Which shot in a row, for sustained fire.")] = 1,
    aimed: Annotated[bool, typer.Option("--aimed", help="An aimed shot (crusade).")] = False,
    as_json: AsJson = False,
) -> None:
    """Give the exact odds of a close assault or a shot, face to face in the open."""
    rule_set = RULE_SETS.get(rules.lower())
    if rule_set is None:
        fail(f"There is no rule set {rules!r}; choose from {', '.join(RULE_SETS)}.", BAD_CALL)
    if roll is Roll.ASSAULT and (weapon or aimed or shot != 1):
        fail("--weapon, --shot and --aimed are for a shot, not an assault.", BAD_CALL)
    units = attacker.lower(), defender.lower()
    with reporting_errors():
        if roll is Roll.ASSAULT:
            results = ("attacker_wins", "tie", "defender_wins")
            chances = dict(zip(results, rule_set.assault_odds(*units), strict=True))
        else:
            chances = {"kill": rule_set.shot_odds(*units, weapon and weapon.lower(), shot, aimed)}
    if as_json:
        print_json({result: str(chance) for result, chance in chances.items()})
        return
    width = max(9, *(len(str(chance)) for chance in chances.values()))
    for result, chance in chances.items():
        print(f"{result.replace('_', ' '):14}{chance!s:>{width}}{float(chance):8.1%}")
