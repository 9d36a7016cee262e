"""One module for each measure. Its `measure` gives the rows of the report."""
