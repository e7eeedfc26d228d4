"""A package whose enums come from colors.yaml."""
