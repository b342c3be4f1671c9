from hypothesis import given, settings
from hypothesis import strategies as st

from bot.discord_app.messages import Room, compose
from bot.replies.reply import Download, Field, Picture, Reply
from bot.replies.text import Block, Bold, Code

_WORDS = st.builds(
    str.__mul__,
    st.sampled_from(["a", " ", "*", "`", "🂡", "\n", "<@1>", "\ud83c"]),
    st.sampled_from([0, 1, 130, 600, 2100, 7000]),
)
_TEXT = _WORDS | st.builds(Bold, _WORDS) | st.builds(Code, _WORDS) | st.builds(Block, _WORDS)
_FIELDS = st.builds(
    tuple.__mul__, st.tuples(st.builds(Field, _WORDS, _TEXT)), st.sampled_from([0, 1, 5, 30])
)
_REPLIES = st.builds(Reply, _WORDS, st.tuples(_TEXT, _TEXT), _FIELDS, _WORDS)


def size(text):
    return len((text or "").encode("utf-16-le")) // 2


@settings(max_examples=60)
@given(_REPLIES, st.sampled_from([0, 10**7]))
def test_no_embed_exceeds_a_limit(reply, upload_bytes):
    embed = compose(reply, Room(upload_bytes=upload_bytes)).embed
    parts = [(embed.title, 256), (embed.description, 4096), (embed.footer.text, 2048)]
    for field in embed.fields:
        assert field.name.strip() and field.value.strip()
        parts += [(field.name, 256), (field.value, 1024)]
    assert embed.title and len(embed.fields) <= 25
    assert all(size(text) <= most for text, most in parts)
    assert sum(size(text) for text, _ in parts) <= 6000


@settings(max_examples=40)
@given(_REPLIES)
def test_no_plain_message_exceeds_its_limit(reply):
    assert 0 < size(compose(reply, Room(embeds=False)).content) <= 2000


def test_words_that_do_not_fit_go_into_a_file():
    message = compose(Reply("Long", fields=(Field("Cards", "x" * 2000 + " the end"),)), Room())
    (file,) = message.attachments
    assert file.content.endswith(b"x" * 2000 + b" the end")
    assert file.name in message.embed.footer.text


def test_a_file_too_large_to_send_is_named():
    reply = Reply("Files", downloads=(Download("big.txt", b"x" * 200), Download("a b.txt", b"x")))
    message = compose(reply, Room(upload_bytes=100))
    assert [file.name for file in message.attachments] == ["a_b.txt"]
    assert "big.txt" in message.embed.footer.text


def test_a_picture_goes_in_the_embed_with_its_alt_text():
    message = compose(Reply("Drawn", picture=Picture(bytes, "alt " * 500)), Room(), b"png")
    (file,) = message.files()
    assert message.embed.image.url == f"attachment://{file.filename}"
    assert file.description.startswith("alt alt") and size(file.description) <= 1024
