"""Games started from the page get one seed, so that a test meets the same dice each time."""

from types import SimpleNamespace

from voidwreck.cli import main
from voidwreck.engine import dice

ONE_SEED = SimpleNamespace(token_hex=lambda size: "5e" * size)

if __name__ == "__main__":
    dice.secrets = ONE_SEED
    main()
