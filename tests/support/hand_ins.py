"""The sample hand-in with changes, and its code run as the gradebook's workers run it."""

import json

from attention_gradebook import student
from attention_widgets.jobs import Host
from support.homework import SAMPLE

CODE, QUIZ = "week-1/widget/distances/code", "week-1/widget/quiz"


def changed(records=(), **heading):
    file = json.loads(SAMPLE.read_bytes())
    file["hand_in"] |= heading
    file["records"] |= records
    return json.dumps(file).encode()


def report_of(course, target, code):
    args = {"inputs": course["exercises"][target]["inputs"], "code": code}
    return student.run(args, Host(print, None))
