"""For whoever runs a site: backups, the doctor, metrics, logs, and what is answered in an outage."""
