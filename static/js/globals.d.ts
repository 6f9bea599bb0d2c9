/** The bundled text of runtime/worker.js, filled in by the bundler. */
declare const WORKER_SOURCE: string;

/** The origin's caches as the page opened, from early.js. */
declare var cacheNames: Promise<string[]>;
