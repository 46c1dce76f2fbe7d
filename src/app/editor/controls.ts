// The words on the desk's controls that its advice names. The page takes them from here, so the two cannot differ.
import { HANDICAP_LABELS } from '../../league/rules/handicap.js';
import { RULES } from '../../league/rules/table.js';

export const OF_A_TABLE = {
  open: 'Open',
  remove: 'Remove',
  encoding: 'Encoding',
  whoseGames: 'Whose games',
  leaveOut: 'Leave out',
  keepOnly: 'Keep only this',
  putInLine: 'Put in a line',
  takeOut: 'Take out',
  isHeader: 'This is the header',
  addColumn: 'Add a column',
  handicap: 'Handicap',
  best: 'Count the best',
  cut: 'Cut after place',
} as const;

export const OF_A_LEAGUE = {
  teams: 'Teams',
  schedule: 'Schedule',
  rules: 'Rules',
  files: 'Files',
  more: 'More',
  change: 'Change',
  takeOutWeek: 'Take out a week',
  substitute: 'Substitute',
  order: 'Order',
  makeUp: 'Make-up',
  postpone: 'Postpone',
  forfeit: 'Forfeit',
} as const;

/** Beside the boxes of the form of rules. */
export const OF_THE_RULES = {
  name: "The league's name",
  heading: 'Lines under the title',
  lineup: RULES.lineup.boxes[0].label,
  ...HANDICAP_LABELS,
} as const;
