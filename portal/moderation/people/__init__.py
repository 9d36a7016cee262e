"""Sanctions, appeals and appointments."""
