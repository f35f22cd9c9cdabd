"""Games played while processes, the store and the platforms fail."""
