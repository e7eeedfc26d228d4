"""The hand-written sources. All of this is private."""
