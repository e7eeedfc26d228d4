"""Applying overrides to a spec: what is kept, what it is called, and what they may not say."""
