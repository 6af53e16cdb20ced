"""Games as sequences of decisions. This package knows no rule and does no input or output."""
