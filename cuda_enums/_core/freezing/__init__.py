"""PyInstaller finds our hook through an entry point."""


def hook_folders() -> list[str]:
    return list(__path__)
