"""Reports, sanctions, repairs to tables, and the audit log that holds them all."""
