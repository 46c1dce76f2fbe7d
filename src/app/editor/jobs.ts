// All that the desk may ask of its worker, each from plain data to plain data.
import type { Shell } from '../outcome.js';
import { apply as applyTo, type Command } from './apply.js';
import { type IncomingRequest, reviewScores } from './incoming-scores.js';
import type { Folder, Work } from './work.js';

export { movedIntoFiles } from './kept-in-settings.js';
export * from './league-outputs.js';
export { leagueViewOf as viewLeague } from './league-view.js';
export { newLeague as viewStart } from './new-league.js';
export * from './opening.js';
export * from './table-outputs.js';
export { cellsOfFile } from './table-view.js';

export const apply = ({ work, command }: { work: Work; command: Command }, shell: Shell) =>
  applyTo(work, command, shell);

export async function reviewIncoming(request: Folder & IncomingRequest) {
  const { tables, changed } = await reviewScores(request, request.files);
  return { tables, isReady: changed !== undefined };
}
