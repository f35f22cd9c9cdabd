"""All that touches the world: chat platforms, stores and the terminal."""
