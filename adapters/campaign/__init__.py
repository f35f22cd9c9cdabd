"""What is stored of a campaign, and the `Repository` that reads and writes it."""
