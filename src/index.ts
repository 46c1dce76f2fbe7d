export { BadInputError, BowlingError, BrokenRuleError, type Problem } from './errors.js';
export { readResults, render, type Scoreboard } from './library.js';
export type { Frame } from './scoring/frames.js';
export { Game } from './scoring/game.js';
export type { Ball, Scoring } from './scoring/rack.js';
