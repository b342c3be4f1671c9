import pytest

from tests.bot.service.questions import Gated


@pytest.fixture
def solver(dispatcher):
    return dispatcher.solver


@pytest.fixture
def gated(tmp_path):
    question = Gated(folder=tmp_path)
    yield question
    question.let_through()
