"""What the editions of Space Hulk share: the board, the pieces, blips, doors and flames."""
