"""Figures for Prometheus. No label holds anything that somebody sent."""
