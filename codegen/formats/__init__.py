"""YAML to the model and back: specs, overrides and their schemas."""
