"""The proof of a campaign's dice. `docs/dice.md` gives the method."""
