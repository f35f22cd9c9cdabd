"""The labelled corpus, and the training and scoring of the parser's models."""
