"""The arithmetic of clocks: pure functions of instants, which are all in UTC."""
