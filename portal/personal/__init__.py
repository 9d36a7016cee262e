"""Everything stored about one person: handing it over, and erasing it."""
