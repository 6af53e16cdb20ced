"""The script for the 1989 rules."""
