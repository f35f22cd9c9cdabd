"""The one pipeline that every platform shares, and the wording of its replies."""
