"""Space Hulk 40k: two Imperial teams race through one hulk, each hunted by the other player."""
