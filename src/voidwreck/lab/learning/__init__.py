"""A PettingZoo environment for the classic and modern rules. It needs the extra `rl`."""
