"""The ghostdice command."""
