"""The planner under the 1989 rules."""
