import codecs
import json
import threading
from pathlib import Path

import pytest

import connect4
from connect4 import InvalidInput, grade_text, read_reply

SAMPLE = Path(__file__).parent / "samples" / "version-1.log.jsonl"


@pytest.mark.parametrize(
    "reply",
    [
        "4",
        " **4**.\n",
        "４",
        "Four",
        "Column 4",
        "Column 3 is blocked and 5 loses.\n\nAnswer: 4",
        "Answer: 3? No, that loses. Final answer: **column 4**",
        "The best move is 4, since 3 loses.",
        r"$\boxed{4}$ beats 3",
        '```json\n{"reason": "3 in a row at 5", "column": 4}\n```',
        "<think>Answer: 2</think> I play the fourth column.",
        "He threatens 2, so I’ll drop my disc into column 4",
        "In Connect 4 the centre is best: the 4th column",
        "Columns 3 and 5 are weaker.\n4",
    ],
)
def test_replies_that_choose_column_4(reply):
    assert read_reply(reply) == 3


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "The middle",
        "3 or 4",
        "Answer: 3 or 4",
        "4.5",
        "Do not play 4",
        "<think>maybe 4",
        "Answer: N",
        "9" * 99_999,
    ],
)
def test_replies_that_choose_none(reply):
    assert read_reply(reply) is None


@pytest.mark.parametrize("drawing", connect4.DRAWINGS)
def test_each_drawing_tells_boards_apart(drawing):
    assert len({connect4.prompt_for(moves, drawing) for moves in ("12", "21", "76", "11")}) == 4


def test_each_kind_of_failure_is_counted_apart():
    replies = {"44": "4", "111111": "1", "43": "8", "45": "pass", "46": None}
    report = grade_text(replies.get, replies, drawing=lambda board: board.notation, ladder=False)
    assert (report.illegal_moves, report.unreadable, report.crashes) == (2, 1, 1)
    assert [row.fault for row in report.rows] == [None, "illegal_move", "illegal_move", "unreadable", "crash"]
    assert "1 unreadable reply" in str(report) and json.loads(report.to_json())["rows"][3]["reply"] == "pass"


def test_calls_run_at_once():
    meeting = threading.Barrier(3, timeout=60)
    report = grade_text(lambda prompt: str(1 + meeting.wait()), ["1", "2", "3"], workers=3, ladder=False)
    assert sorted(row.column for row in report.rows) == [0, 1, 2]


@pytest.mark.parametrize("resave", [bytes, lambda data: codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n")])
def test_a_run_goes_on_from_a_log_of_version_1_that_a_kill_cut(tmp_path, resave):
    log, asked = tmp_path / "log", []
    log.write_bytes(resave(SAMPLE.read_bytes()[:-5]))
    for _ in range(2):
        report = grade_text(
            lambda prompt: asked.append(prompt) or "1",
            ["44", "45"],
            drawing=lambda board: board.notation,
            log=log,
            model="unnamed",
            ladder=False,
        )
        assert [row.column for row in report.rows] == [3, 0] and asked == ["45"]


def test_another_model_never_gets_a_logs_replies(tmp_path):
    def column(answer, **options):
        options.update(drawing=lambda board: board.notation, log=tmp_path / "log", ladder=False)
        return grade_text(lambda prompt: answer, ["44"], **options).rows[0].column + 1

    assert column("1") == 1
    with pytest.raises(InvalidInput, match="Pass model='unnamed' if they are this model's"):
        column("2")
    assert [column("2", model="b"), column("7", model="b"), column("7", model="unnamed")] == [2, 2, 1]
    (tmp_path / "log").write_bytes(SAMPLE.read_bytes())
    assert [column("2", model="b"), column("7", model="unnamed")] == [2, 4]
    (tmp_path / "log").write_bytes(SAMPLE.with_name("version-2.log.jsonl").read_bytes())
    assert [column("7", model="small"), column("7", model="large")] == [4, 3]


def test_another_file_is_not_taken_for_a_log(tmp_path):
    (tmp_path / "notes").write_text("my notes")
    with pytest.raises(InvalidInput, match="line 1"):
        grade_text(str, ["44"], log=tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "my notes"
