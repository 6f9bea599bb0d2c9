// The job that a widget's state asks for. Another job, or none, ends it.
import { runJob } from "../runtime/jobs.js";

export class CurrentJob {
  /** @type {{id: number, stopper: AbortController} | null} */
  running = null;

  /**
   * @param {import("../runtime/jobs.js").Job | null} job
   * @param {(event: import("./queue.js").WidgetEvent) => void} send
   */
  follow(job, send) {
    if (job?.id === this.running?.id) return;
    this.running?.stopper.abort();
    const stopper = new AbortController();
    this.running = job && { id: job.id, stopper };
    if (job) runJob(job, (name, value) => send({ name, value, job: job.id }), stopper.signal);
  }
}
