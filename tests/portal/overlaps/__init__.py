"""Two transactions at once, in the order that does most harm. On SQLite, the second would simply wait."""
