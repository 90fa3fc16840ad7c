import copy
import io
import pickle
from pathlib import Path

import pytest
import tammi

GOOD = '[Black "Väinö"]\n1. 11-15 23-19 (22-18 {sharp} 15x22) 2. 8-11! 1/2-1/2\n'
BAD = '[Event "Slip"]\n1. 11-15 22-18 2. 9-13 *\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_path_bytes_and_text_give_the_same_games(tmp_path: Path, encoding: str) -> None:
    path = tmp_path / "ä.pdn"
    path.write_bytes((GOOD * 2000).replace("\n", "\r\n").encode(encoding))
    for source in (path, str(path), io.BytesIO(path.read_bytes()), io.StringIO(GOOD * 2000)):
        records = list(tammi.read(source))
        assert (len(records), records[-1]) == (2000, tammi.Record.parse(GOOD))


def test_a_bad_game_says_where_and_need_not_stop_the_rest() -> None:
    with pytest.raises(tammi.PdnError, match=r"game 2, line 4, column 19, ply 3"):
        list(tammi.read(io.StringIO(GOOD + BAD + GOOD)))
    errors: list[tammi.PdnError] = []
    assert len(list(tammi.read(io.StringIO(GOOD + BAD + GOOD), on_error=errors.append))) == 2
    error = pickle.loads(pickle.dumps(errors[0]))
    assert (error.game, error.line, len(error.record.game().moves)) == (2, 4, 2)
    assert "9-13" in error.text


def test_a_files_own_errors_come_through() -> None:
    with pytest.raises(FileNotFoundError, match=r"missing\.pdn"):
        tammi.read("missing.pdn")

    class Broken(io.BytesIO):
        def read(self, size: int | None = -1) -> bytes:
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        list(tammi.read(Broken()))


def test_the_tree_is_edited_through_its_nodes() -> None:
    record = tammi.Record.parse(GOOD)
    main, other = record.main_line()[0].variations
    assert (other.comment, main.variations[0].marks, other.parent) == ("sharp", [1], record.main_line()[0])
    other.promote()
    assert [str(move) for move in record.game().moves] == ["11-15", "22-18", "15x22"]
    main.remove()
    with pytest.raises(LookupError):
        main.add("8-11")
    assert "23-19" not in str(record)
    assert len({other, other.variations[0].parent}) == 1


def test_records_and_nodes_copy_and_pickle() -> None:
    record = tammi.Record.parse(GOOD)
    node = record.main_line()[0].variations[1]
    for twin, twin_node in [pickle.loads(pickle.dumps((record, node))), copy.deepcopy((record, node))]:
        assert twin == record
        twin_node.comment = "changed"
        assert "changed" in str(twin) and "changed" not in str(record)


def test_tags_and_comments_stay_text() -> None:
    record = tammi.Record("W:WK1:B20")
    record.tags["Event"] = 'a "b"] 1-0'
    record.root.add("1-5").comment = "a } 20-24"
    again = tammi.Record.parse(str(record))
    assert (again.tags["Event"], again.game()) == (record.tags["Event"], record.game())


@pytest.mark.parametrize("name", ["games.pdn", "games.json"])
def test_writing_loses_nothing(tmp_path: Path, name: str) -> None:
    path, record = tmp_path / name, tammi.Record.parse(GOOD)
    assert tammi.write(iter([record]), path) is None
    with pytest.raises(tammi.PdnError):
        tammi.write(tammi.read(io.StringIO(GOOD + BAD)), path)
    assert list(tammi.read(path)) == [record]
    kept = tammi.write([tammi.Record(tammi.Game(None, ["9-13"]))], path)
    assert kept and list(tammi.read(kept)) == [record]


def test_the_library_imports_finds_and_explores(tmp_path: Path) -> None:
    (tmp_path / "a.pdn").write_text(GOOD + BAD + GOOD, encoding="utf-8")
    library = tammi.Library(tmp_path / "library.sqlite")
    done = library.import_files(tmp_path / "a.pdn", tmp_path / "missing.pdn")
    assert (done.added, done.duplicates, done.rejected, len(done.problems)) == (1, 1, 1, 2)
    (found,) = pickle.loads(pickle.dumps(library)).search(player="vaino", opening="11-15 23-19")
    assert library.add(library.get(found.id)) == found.id
    assert (len(library), library.search(years="1900-1950")) == (1, [])
    assert library.explore() == [tammi.Continuation(tammi.Move("11-15"), 1, 0, 1, 0)]
    with pytest.raises(tammi.StorageError, match=r"a\.pdn"):
        tammi.Library(tmp_path / "a.pdn")
