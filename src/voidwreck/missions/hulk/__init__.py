"""The mission file of the classic and modern rules."""
