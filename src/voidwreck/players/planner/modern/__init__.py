"""The planner under the later editions."""
