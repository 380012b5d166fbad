import pytest

from cmp.errors import InputError
from cmp.yamlio.write import write
from tests.read.reading import read_text
from tests.write.promises import check_edit, check_text, edits_for
from tests.write.styles import styled_stream

BATCH = 60


@pytest.mark.parametrize("first", range(0, 8 * BATCH, BATCH))
def test_edit_of_any_style_changes_nothing_else(first):
    checked = 0
    for seed in range(first, first + BATCH):
        text = styled_stream(seed)
        try:
            stream = read_text(text)
        except InputError:
            continue
        print(f"seed {seed}")
        check_text(text, write(stream, {}), replaceable=0)
        check_text(
            text, check_edit(stream, seed), replaceable=sum(map(len, edits_for(stream, seed).values()))
        )
        checked += 1
    assert checked > BATCH * 0.6
