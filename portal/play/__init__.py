"""Tables, seats and moves; the one way in; the table page."""
