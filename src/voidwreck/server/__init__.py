"""HTTP and WebSocket: games, seats and clocks. It never asks which rule set is in play."""
