/** `publish` writes the worker beside the page, under this name. */
export const WORKER_FILE = 'scorecard-worker.js';
