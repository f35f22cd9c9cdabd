"""What happens to a campaign between messages."""
