"""Task files, and all that runs one on a `Device`: setup, checks, teardown and the guard."""
