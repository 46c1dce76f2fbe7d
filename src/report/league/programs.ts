// The names of the programs in a site. The scorecard knows them too, and so this imports nothing.
export const SCORECARD_PAGE = 'scorecard.html';

/** `publish` writes the worker beside the page, under this name. */
export const WORKER_FILE = 'scorecard-worker.js';
