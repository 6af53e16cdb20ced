"""How English that was left in a French text is told."""

import re

ENGLISH = re.compile(
    r"(?<![\w’=«-])(?<!«\xa0)(the|and|with|of|is|are|to|your?|this|that|for|from|not|has|by|can)(?![\w’-])",
    re.IGNORECASE,
)
"""Small words that French lacks. A file's own keys are quoted, and left alone."""

_ALIKE = """
actions advanced agemman alien aliens arcanum archive archives arjac assassinator aura beamer blip
blips bolter boneswords briefing capture centre champion chaos combi console consoles crozius
crusade cyclone deathspitter deathwing divination dracon eldar exploration ezekiel face fleshborer
foehammer foot force forces frag fragile genestealer genestealers grabber grenade grenades gretchin
guide handicap history hormagaunt hormagaunts hulk imperium justicar karlaen lasgun lieutenant
lysander marine marines mind mission missions narthecium nob novice ogryn options ork orks page
passage pause phase plasma point points prescience prison psi psyker pts raid rosarius sabotage
scout second section shifter signum slasher slaver solo space spiker squat techmarine termagant
termagants terminator true tunnel tyranids unique warp wolves zoat zone zones
"""
ALIKE = frozenset(_ALIKE.split())
"""Spelt the same in both languages, or kept in English by the French books, or a file's keys."""
