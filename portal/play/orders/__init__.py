"""Standing orders at a table. They are their seat's secret, and never change the table's version."""
