"""The rules of Agricola, 2007 edition. No Django."""
