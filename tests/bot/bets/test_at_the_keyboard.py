from bot.console.chat import Chat


class Script:
    def __init__(self, *lines):
        self._lines = iter(lines)

    async def command(self, request):
        return next(self._lines, None)

    entry = command


async def test_two_people_play_a_whole_bet_at_one_keyboard(dispatcher, capsys):
    script = Script(
        *("/as North", "/bet deal a 7 next to a queen against:@South", "1"),
        *("/as south", "1", "lucky", "/bet ledger"),
    )
    await Chat(dispatcher, script).run()
    printed = capsys.readouterr().out
    assert "can't take your own bet" in printed
    assert "Cut by @south with lucky" in printed
    assert "+10 points · won 1 of 1" in printed
