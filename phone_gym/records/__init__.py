"""Episodes and their evidence on disk."""
