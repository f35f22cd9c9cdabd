"""What is stored of a campaign, and the `archive` that reads and writes it."""
