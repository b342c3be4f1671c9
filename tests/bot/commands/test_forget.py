import pytest

LEAVER, STAYER = "555000111222333444", "777000111222333444"


@pytest.fixture
async def busy_table(table):
    for user, name in ((LEAVER, "Quagga"), (STAYER, "Okapi")):
        await table.ask(rf"/deck save name:mine list:4 {name}\n36 Forest", user=user)
        for chat in ("100", "200"):
            await table.ask(f"/odds a {name} in 7 cards deck:mine", user=user, chat=chat)
    offer = await table.ask("/bet deal an ace in 13 cards", user=LEAVER)
    form = await table.press(offer, "Take", user=STAYER)
    assert "error" not in (await table.submit(form, {"word": "cut"}, user=STAYER)).record
    return table


def on_disk(database):
    files = database.path.parent.glob(f"{database.path.name}*")
    return b"".join(file.read_bytes() for file in files).lower()


async def test_nothing_is_erased_until_the_asker_confirms(busy_table):
    warning = await busy_table.ask("/forget", user=LEAVER)
    assert warning.private
    assert "error" in (await busy_table.press(warning, "Erase", user=STAYER)).record
    assert (await busy_table.ask("/deck show mine", user=LEAVER)).record["values"]["cards"] == "40"
    erased = (await busy_table.press(warning, "Erase", user=LEAVER)).record["erased"]
    assert erased == {"decks": 1, "questions": 3, "bets": 1}


async def test_no_trace_is_left_in_the_files_and_others_keep_theirs(busy_table, database):
    await database.catch_up()
    traces = [LEAVER.encode(), b"quagga"]
    assert all(trace in on_disk(database) for trace in traces)
    await busy_table.ask("/forget confirm:true", user=LEAVER)
    assert not any(trace in on_disk(database) for trace in traces)
    assert (await busy_table.ask("/lookup okapi", user=STAYER)).record["entries"]
    assert "error" not in (await busy_table.ask("/deck show mine", user=STAYER)).record


async def test_a_database_fault_is_never_passed_off_as_success(table, database):
    await database.close()
    assert "Nothing was changed" in (await table.ask("/forget confirm:true")).record["error"]
