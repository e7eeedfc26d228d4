"""Frozen facts and decisions. Every step reads these, and they import no step."""
