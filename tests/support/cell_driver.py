"""The scratchpad, with its job run in this process."""

import json

from attention_widgets.jobs import Host
from attention_widgets.kinds.cell.worker import run
from support.widgets import Driver, awaited


def cell(language="en"):
    return Driver("scratchpad", "scratchpad", language)


def job_of(driver):
    """The values of the events `job-streamed` and `job-done`."""
    items = []
    host = Host(lambda item, _: items.append(item), None)
    outcome = awaited(run(driver.reply["job"]["args"], host))
    return f"[{','.join(items)}]", json.dumps(outcome, allow_nan=False)


def ran(code=None, driver=None):
    driver = driver or cell()
    if code is not None:
        driver.send("code", code)
    streamed, outcome = job_of(driver.send("run"))
    return driver.send("job-streamed", streamed).send("job-done", outcome)
