"""Finding and opening libraries, at a binding's first call."""
