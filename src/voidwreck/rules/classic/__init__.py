"""The first edition, of 1989."""
