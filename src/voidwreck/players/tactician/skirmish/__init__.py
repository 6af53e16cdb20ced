"""The tactician under the skirmish rules."""
