"""What the scripts of the classic and modern rules share."""
