import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.shared import data
from threadcite_bots.config.errors import SetupError
from threadcite_bots.evaluation.questions import EvalQuestion, read_questions

ENTRIES = [{"id": 7, "question": "Onde é?", "answer": "São Paulo"}, {"question": "When?", "answer": "1843"}]
FIRST, SECOND = (json.dumps(entry, ensure_ascii=False) for entry in ENTRIES)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("set")

    def from_content(content, name="set.jsonl"):
        path = folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_questions(path)

    return from_content


@pytest.mark.parametrize(
    "content",
    [
        f"{FIRST}\n{SECOND}",
        f"\ufeff{FIRST}\r\n\r\n  \r\n{SECOND}\r\n\r\n",
        f"\ufeff{FIRST}\n\ufeff{SECOND}\n",
        f"{FIRST}\r\n{SECOND}\r\n".encode("utf-16"),
        json.dumps(ENTRIES, indent=2),
        json.dumps({"name": "Ours", "questions": ENTRIES}),
        "\n".join(json.dumps(entry, indent=2) for entry in ENTRIES),
        f'{FIRST}\n{{"Question": " When? ", "Answer": 1843}}',
        f'{FIRST}\n{{"question": "When?", "answers": [1843]}}',
    ],
)
def test_ways_to_save_the_same_set(read, content):
    assert read(content) == [EvalQuestion(1, "Onde é?", ("São Paulo",)), EvalQuestion(2, "When?", ("1843",))]


SHEET = "Question,Answer\nOnde é?,São Paulo\nWhen?,1843\n"


@pytest.mark.parametrize(
    "content",
    [
        SHEET,
        SHEET.replace("\n", "\r\n").encode("utf-8-sig"),
        SHEET.replace(",", ";").encode("cp1252"),
        SHEET.replace(",", "\t").encode("utf-16"),
        f"Questions,\n,\n{SHEET},\n,\n",
        SHEET.replace("When", "Question,Answer\nWhen"),
        '#,Questions,Answer,Expected answer,Notes\n1,Onde é?,Rio,São Paulo,"a,\nb"\n2,When?,,1843\n',
    ],
)
def test_ways_to_export_the_same_sheet(read, content):
    assert read(content, "set.CSV") == [EvalQuestion(1, "Onde é?", ("São Paulo",)), EvalQuestion(2, "When?", ("1843",))]


def test_a_txt_file_is_a_sheet_or_json(read):
    sheet = read(SHEET.replace(",", "\t").encode("utf-16"), "set.txt")
    assert sheet == read(f"{FIRST}\n{SECOND}", "set.txt") == read(SHEET, "set.csv")


def test_a_list_of_answers_as_pandas_exports_it(read):
    [question] = read("question;answers\nWhen?;['1843', '15 August']\n", "set.csv")
    assert question.answers == ("1843", "15 August")


def test_cells_stay_as_they_are_shown_and_further_columns_are_accepted_too(read):
    sheet = 'question,answer 1,answer 2\nTotal,"1,50",045%\nIs it?,TRUE,\n'
    assert read(sheet, "set.csv") == [EvalQuestion(1, "Total", ("1,50", "045%")), EvalQuestion(2, "Is it?", ("yes",))]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SHEET + "Who?,\n", "row 4: the answer is empty"),
        (SHEET + "Who, then?,Ada\n", "row 4: it has more cells than headings"),
        (SHEET + '"Who?,Ada\n"Why?",rain\n', 'line 4: add the closing "'),
        ("Q,A\nWho?,Ada\n", 'no "question". It has: Q, A'),
        ("question,answer\n", "holds no questions"),
        (b"PK\x03\x04", "Export the questions as CSV"),
        (bytes(100), "not text"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(SetupError, match=cause):
        read(content, "set.csv")


def test_answers_that_are_not_text(read):
    assert read('{"question": "?", "answer": [1.50, 0, true, false, "x"]}')[0].answers == (
        "1.50",
        "0",
        "yes",
        "no",
        "x",
    )


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"question": "Who?", "answer": "Ada"', "not JSON"),
        ("question,answer", "not JSON"),
        ('"Who?"', "must be an object"),
        ('{"q": "Who?", "answer": "Ada"}', 'no "question". It has: q, answer'),
        ('{"question": "Who?"}', 'no "answer"'),
        ('{"question": " ", "answer": "Ada"}', "question is empty"),
        ('{"question": "Who?", "answer": null}', "answer is empty"),
        ('{"question": "Who?", "answer": []}', "answer is empty"),
        ('{"question": "Who?", "answer": NaN}', "must be text or a number"),
        ('{"question": "Who?", "answer": {"text": "Ada"}}', "must be text or a number"),
        ('{"question": "\\ud83d", "answer": "Ada"}', "half of a character"),
        pytest.param(json.dumps({"question": "x" * 40_001, "answer": "x"}), "longer than 40,000", id="long"),
        pytest.param("[" * 200_000, "nested too deeply", id="deep"),
        ('{"question": "Onde é?", "answer": "Rio"}'.encode("cp1252"), "not UTF-8"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(read, bad, cause):
    line = bad if isinstance(bad, bytes) else bad.encode()
    with pytest.raises(SetupError, match=rf"set\.jsonl, line 3: .*{cause}"):
        read(b"\n".join([FIRST.encode(), b"", line, SECOND.encode()]))


def test_faults_in_an_array_and_an_empty_file(read):
    with pytest.raises(SetupError, match="item 2 of the array on line 1: it has no"):
        read(f"[\n{FIRST},\n{{}}]")
    with pytest.raises(SetupError, match="line 3: it is not JSON"):
        read(f"[\n{FIRST}\n{SECOND}]")
    with pytest.raises(SetupError, match="holds no questions"):
        read("\n")


TEXT = st.text(min_size=1).map(str.strip).filter(bool)


@given(st.lists(st.tuples(TEXT, TEXT), min_size=1, max_size=3), st.sampled_from(["\n", "\r\n", "\n\n"]))
def test_any_text_survives(read, pairs, ending):
    lines = (json.dumps({"question": text, "answer": answer}, ensure_ascii=False) for text, answer in pairs)
    assert [(question.text, *question.answers) for question in read(ending.join(lines))] == pairs


@pytest.mark.parametrize(
    ("name", "count"), [("hotpotqa", 100), ("bamboogle", 125), ("frames", 824), ("simpleqa-300", 300)]
)
def test_public_sets(name, count):
    assert len(read_questions(data(f"qa/{name}.jsonl"))) == count
