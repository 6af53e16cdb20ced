"""The planner under the crusade rules: a script of its own, and a search over its tempers."""
