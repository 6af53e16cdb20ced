"""Measuring missions and players with games between computers."""
