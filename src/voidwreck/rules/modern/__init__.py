"""The third and fourth editions, with their fan extension."""
