"""The planner under the skirmish rules."""
