"""The kind `layer` on its own example, or on any other spec."""

import yaml

from site_builder.base.paths import PYTHON_ROOT
from site_builder.lessons.widgets.session import Session
from support.courses import LESSON, WIDGETS, WORDS, Course
from support.widgets import Driver, widget_data

EXAMPLE = yaml.safe_load(
    (PYTHON_ROOT / "attention_widgets/kinds/layer/example.yaml").read_text("utf-8")
)


def course_with_layer(folder, **changes):
    course = Course.tiny(folder)
    spec = {"id": "layer", "kind": "layer", **EXAMPLE, **changes}
    spec = {key: value for key, value in spec.items() if value is not None}
    course.write(WIDGETS, yaml.safe_dump([spec], sort_keys=False, default_flow_style=None))
    course.write(WORDS, "title: One\n")
    course.write(LESSON, "## First {#first}\n\n::: widget layer\n")
    return course


class Layer(Driver):
    def __init__(self, course):
        lesson = course.editions()["en"]["one"]
        self.data = widget_data(lesson.parts[0].body, lesson.files)["layer"]
        Session.__init__(self, "layer", self.data["definition"], self.data["state"])
