"""voidwreck missions"""

from voidwreck.cli.output import AsJson, print_json
from voidwreck.missions import bundled_missions


def missions(as_json: AsJson = False) -> None:
    """List the bundled missions."""
    listed = [
        {
            "id": mission.id,
            "rules": mission.rules,
            "seats": list(mission.seats),
            "path": str(mission.path),
            "title": mission.title["en"],
        }
        for mission in bundled_missions()
    ]
    if as_json:
        print_json(listed)
        return
    width = max(len(mission["id"]) for mission in listed)
    for mission in listed:
        print(f"{mission['id']:{width}}  {mission['title']}")
