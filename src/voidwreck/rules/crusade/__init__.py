"""Advanced Space Crusade: an assault on a hive ship, with its strategic turns and battles."""
