"""Skirmish missions: their keys, the map rule and the bundled files."""
