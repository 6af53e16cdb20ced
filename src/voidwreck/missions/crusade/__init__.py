"""The mission file of the crusade rules, and their bundled missions."""
