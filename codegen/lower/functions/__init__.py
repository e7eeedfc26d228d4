"""Functions: a rule for each parameter, put together around the call."""
