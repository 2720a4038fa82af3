"""Run the benchmarks, or those named, and fail if one misses its target."""

import compileall
import os
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from sysconfig import get_path
from tempfile import TemporaryDirectory

import ironsworn_desktop
from tests.benchmarks.framework import BENCHMARKS, ONLY_BY_NAME

ROW = "{:<54}{:>11}{:>11}{:>10}{:>9}  {}"


def main():
    for module in sorted(Path(__file__).parent.glob("bench_*.py")):
        import_module(f"{__package__}.{module.stem}")
    parser = ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or [name for name in BENCHMARKS if name not in ONLY_BY_NAME]
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"no benchmark is called {unknown[0]}; there are {', '.join(BENCHMARKS)}")

    # An installed app has its bytecode; a fresh checkout and its environment may not.
    for folder in (*ironsworn_desktop.__path__, get_path("purelib")):
        compileall.compile_dir(folder, quiet=2)

    print(ROW.format("", "Ours", "Baseline", "Ratio", "Target", ""))
    verdicts = [report(comparison) for name in names for comparison in run(name)]
    return 0 if all(verdicts) else 1


def run(name):
    """Under build/, since the system's temporary folder may be in memory, where a commit costs nothing."""
    build = Path(__file__).parents[2] / "build"
    build.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=build) as folder:
        os.environ.update(HOME=folder, XDG_CONFIG_HOME=f"{folder}/config", XDG_DATA_HOME=f"{folder}/data")
        yield from BENCHMARKS[name](Path(folder))


def report(result):
    figures = (f"{figure:.1f} {result.unit}" for figure in (result.ours, result.baseline))
    verdict = (f"{result.target:g}x", "ok" if result.is_met else "MISSED") if result.target else ("", "")
    print(ROW.format(result.title, *figures, f"{result.ratio:.3g}x", *verdict), flush=True)
    return result.is_met


sys.exit(main())
