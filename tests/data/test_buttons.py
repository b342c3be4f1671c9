from data import buttons


async def test_a_button_can_be_recalled_at_once(database):
    key = buttons.remember(database, "1", "'; a command")
    assert await buttons.recall(database, key) == "'; a command"
    assert await buttons.recall(database, "unknown") is None


async def test_the_oldest_buttons_make_way(database, monkeypatch):
    monkeypatch.setattr(buttons, "MOST_BYTES", 10_000)
    keys = []
    for number in range(30):
        keys.append(buttons.remember(database, "1", f"{number:1000}"))
        await database.catch_up()
    kept = [await buttons.recall(database, key) is not None for key in keys]
    assert kept == sorted(kept) and 5 < sum(kept) <= 10


async def test_forgetting_one_person_leaves_the_same_button_of_another(database):
    mine, yours = (buttons.remember(database, user, "same") for user in "12")
    await database.catch_up()
    async with database.transaction() as transaction:
        assert await buttons.forget(transaction, "1") == 1
    assert [await buttons.recall(database, key) for key in (mine, yours)] == [None, "same"]
