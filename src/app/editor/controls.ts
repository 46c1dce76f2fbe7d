// The words on the desk's controls that its advice names. The page takes them from here, so the two cannot differ.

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

/** Beside the boxes of the rules that are typed, by their keys in the league file. */
export const OF_THE_RULES = {
  name: "The league's name",
  heading: 'Lines under the title',
  games: 'Games a night',
  lineup: 'Bowlers in a lineup',
  by: 'Who gets a handicap',
  percent: 'Percent',
  fraction: 'Percent',
  basis: 'Of basis',
  max: 'At most',
  game: 'For a game',
  series: 'For the series',
  bowlerGame: "For a bowler's game",
  bowlerSeries: "For a bowler's series",
  absentPenalty: 'Absent: the average less',
  legalLineup: 'Fewest bowlers present',
  vacancyScore: 'A vacancy scores',
  vacancyHandicap: "A vacancy's handicap",
  byeAllowance: 'Bye: the averages less',
  enteringAverageGames: 'Entering average holds for',
  maxDrop: 'Most an average may drop',
  minGames: 'Games for an award',
} as const;
