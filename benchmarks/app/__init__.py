"""What a measured site has beyond the product: the empty view, and commands that fill its database."""
