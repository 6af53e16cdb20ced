"""The balance report: one self-contained page about many games of one mission."""
