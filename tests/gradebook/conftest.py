import json

import pytest

from attention_gradebook.judge import Judge
from site_builder.commands.gradebook import courses
from site_builder.course.templating import environment
from support.hand_ins import report_of
from support.homework import guides_course


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    return courses(guides_course(tmp_path_factory.mktemp("teacher")).folder)[0]["en"]


@pytest.fixture(scope="session")
def judge(course):
    return Judge(course, environment())


@pytest.fixture(scope="session")
def graded(course, judge):
    def grade(data, key=1, path="a.json"):
        row = judge.read(path, data) | {"key": key}
        json.dumps(row, allow_nan=False)
        for target, work in row.get("work", {}).items():
            report = json.dumps(report_of(course, target, work["code"])) if "code" in work else ""
            marked = judge.mark(target, work, report)
            row.setdefault("marks", {})[target] = marked["mark"]
            row["html"] = row.get("html", "") + marked["html"]
        return row

    return grade
