"""The solo mode, in which tables run the aliens on top of any edition."""
