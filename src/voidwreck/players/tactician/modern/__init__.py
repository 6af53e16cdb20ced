"""The script for the third and fourth editions."""
