"""The way of one message, which every platform shares. Begin at `pipeline`. Each command is declared in `commands`."""
