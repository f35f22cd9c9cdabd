"""Health and Prometheus metrics, taken at the table's edges: its store, its platforms and its log."""
