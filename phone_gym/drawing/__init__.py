"""Text, icons and iOS widgets as pixels."""
