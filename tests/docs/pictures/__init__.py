"""The README's pictures. `scripts/pictures` takes them."""
