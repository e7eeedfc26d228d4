"""The commands that only read: diff, explain and info."""
