"""Valid UTF-8 is read as UTF-8, however odd its first characters look."""

import pytest

from content.files import read_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
@pytest.mark.parametrize(
    "text", ["Kudůk – 2×\nŽvt: 1", "# POLOVIČNÍ-ÚKRYT\n", "×–×–×–×–×", "ÁÉ§§¤¤", "\tž", "name = 1", ""]
)
def test_the_start_of_a_file_does_not_decide_its_encoding(tmp_path, text, encoding):
    (tmp_path / "file").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "file") == text
