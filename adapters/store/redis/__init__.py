"""The store of a real deployment: one Redis server, or a cluster."""
