"""The tactician under the crusade rules."""
