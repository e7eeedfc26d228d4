"""`make wheel CUDA=11.8`: build a wheel whose top modules are of that CUDA release, into dist/."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from toolkits import install_toolkit

ROOT = Path(__file__).resolve().parent.parent
# The other libraries are not in every release, and their interfaces hardly change.
APIS = ("runtime", "nvrtc", "driver")
_SOURCES = ("codegen", "cuda_enums", "specs", "templates")
_FILES = ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md")


def _python(*arguments: str | Path) -> None:
    if subprocess.run([sys.executable, "-m", *arguments], cwd=ROOT, check=False).returncode:
        raise SystemExit(2)


def _left_out(folder: str, names: list[str]) -> list[str]:
    """Leave behind what a build of the checkout has made."""
    is_made = Path(folder).parent.name == "cuda_enums" and Path(folder).name[:2] in ("au", "cu")
    modules = (*APIS, "nv") if Path(folder) == ROOT / "cuda_enums" else ()
    return [
        name
        for name in names
        if name.endswith((".so", ".pyc"))
        or name.startswith(modules)
        or (is_made and "__init__" not in name)
    ]


def build_wheel(release: str, output: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch, "tree")
        for name in _SOURCES:
            shutil.copytree(ROOT / name, tree / name, ignore=_left_out)
        (tree / "specs" / "reviewed").mkdir()
        for api in APIS:
            (tree / "specs" / "cu12" / f"{api}.yaml").unlink()
            # A pointer gets its role by rule only if the reviewed release has it too.
            shutil.copy(tree / "specs" / f"{api}.yaml", tree / "specs" / "reviewed")
        for name in _FILES:
            shutil.copy(ROOT / name, tree)
        includes = [f"-I{folder}" for folder in install_toolkit(release, Path(scratch, "toolkit"))]
        specs = [tree / "specs" / f"{api}.yaml" for api in APIS]
        for api, spec in zip(APIS, specs, strict=True):
            _python("codegen", "extract", "--api", api, *includes, "-o", spec)
        package = tree / "cuda_enums" / "__init__.py"
        label = f"+cu{release.replace('.', '')}"
        package.write_text(re.sub(r'(__version__ = "[^"]*)', rf"\1{label}", package.read_text()))
        _python("pip", "wheel", "--quiet", "--no-deps", "--no-build-isolation", "-w", output, tree)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", help="such as 12.9")
    parser.add_argument("-o", "--output", type=Path, default=ROOT / "dist")
    options = parser.parse_args()
    if not re.fullmatch(r"\d+\.\d+", options.release):
        parser.error("name a release such as 12.9")
    build_wheel(options.release, options.output.resolve())
    print(f"The wheel is in {options.output}")
