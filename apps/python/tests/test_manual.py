import doctest
from pathlib import Path


def test_the_manuals_examples_run() -> None:
    manual = Path(__file__).parents[3] / "docs/python.md"
    failed, attempted = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert not failed and attempted > 20
