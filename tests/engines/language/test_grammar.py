import pytest

from engines.language import grammar

fresh_tables = grammar.tables.__wrapped__


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(grammar, "kernel_folder", lambda: tmp_path)
    return tmp_path


def test_stored_tables_are_not_built_again(folder, monkeypatch):
    built = fresh_tables()
    monkeypatch.delattr(grammar, "_built")
    assert fresh_tables()["moves"] == built["moves"]


def test_a_damaged_file_is_replaced(folder):
    built = fresh_tables()
    (stored,) = folder.iterdir()
    stored.write_text("{")
    assert fresh_tables()["rules"] == built["rules"]
    assert stored.read_text().endswith("}")


def test_the_tables_need_no_writable_folder(monkeypatch):
    monkeypatch.setattr(grammar, "kernel_folder", lambda: None)
    assert set(fresh_tables()["ends"]) == {"question", "cards"}
