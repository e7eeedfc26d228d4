"""From a spec and its overrides to a plan. Every naming and marshalling decision is made here."""
