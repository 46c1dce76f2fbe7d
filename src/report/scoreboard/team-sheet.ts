// A night's teams under their lanes, each closed by its totals.
import type { Board } from '../../scoreboard/index.js';
import { nightName, type Score, seriesIn, wasBowled } from '../../scoreboard/scores.js';
import type { LaneGroup, NightTeam, TeamNight, Total } from '../../scoreboard/teams.js';
import { type Block, type Cell, notes, type Section, strongNotes, type Table } from '../document.js';
import { INCOMPLETE } from './leaderboards.js';
import { type Decider, leadOf, resultOf } from './match-result.js';
import { gridOfSeries, type SheetOptions } from './player-sheet.js';
import { type TotalsRow, totalsRowOf, totalsTable } from './totals-table.js';

export const HIGHER = '★';
const HEADINGS = { group: 'Team', label: 'Player' };

const LANES_NEEDED =
  'Who met whom is not known. For results, give each pair of teams its own lanes in a Lanes column.';

type Figure = Decider | 'handicap';

const deciderOf = ({ hasHandicaps }: Board): Decider => (hasHandicaps ? 'withHandicap' : 'scratch');

/** Nothing is starred where the result is open, since a star would pass for it. */
function totalCell(ours: Total, theirs: Total | undefined, figure: Figure, decider: Decider): Cell {
  const value = ours[figure];
  if (value === null || ours.scores.every(({ pins }) => pins === undefined)) return '';
  if (figure === 'handicap') return value;
  if (ours.incomplete) return value + INCOMPLETE;
  const isDecided = leadOf(ours, theirs, decider) !== undefined;
  return isDecided && (leadOf(ours, theirs, figure) ?? 0) > 0 ? `${HIGHER}${value}` : value;
}

function closingRows(team: NightTeam, { teams, isMatch }: LaneGroup, board: Board): TotalsRow[] {
  const opponent = isMatch ? teams.find((other) => other !== team) : undefined;
  const row = (label: string, figure: Figure, strong?: boolean): TotalsRow => ({
    label,
    strong,
    games: new Map(
      Array.from(team.games, ([number, total]) => [
        number,
        totalCell(total, opponent?.games.get(number), figure, deciderOf(board)),
      ]),
    ),
    series: totalCell(team.series, opponent?.series, figure, deciderOf(board)),
  });
  if (!board.hasHandicaps) return [row('Total', 'scratch', true)];
  return [row('Scratch', 'scratch', true), row('Handicap', 'handicap'), row('Total', 'withHandicap', true)];
}

function teamsTable(group: LaneGroup, options: SheetOptions): Table {
  const rows = group.teams.flatMap((team) =>
    [...seriesIn(team.scores).map(totalsRowOf), ...closingRows(team, group, options)].map((row) => ({
      ...row,
      group: team.name,
    })),
  );
  return { ...totalsTable(rows, HEADINGS), wholeGroups: true };
}

/** Marked scores have no grid, so they stand with the totals. */
function teamGrids(team: NightTeam, group: LaneGroup, options: SheetOptions): Block[] {
  const bowlers = seriesIn(team.scores).filter((series) => series.some(wasBowled));
  const marked = seriesIn(team.scores).filter((series) => !series.every(wasBowled));
  const rows = [...marked.map(totalsRowOf), ...closingRows(team, group, options)];
  return [
    { kind: 'banner', text: team.name },
    ...bowlers.map((member) => gridOfSeries(member, options)),
    { ...totalsTable(rows, { label: team.name }), form: false },
  ];
}

function laneGroupSections(
  group: LaneGroup,
  heading: string,
  night: TeamNight,
  options: SheetOptions,
): Section[] {
  const { teams, lanes, isMatch } = group;
  const needsLanes = teams.length > 2 || (!lanes && night.teams.length > teams.length);
  const result = isMatch
    ? strongNotes(resultOf(teams, deciderOf(options)))
    : notes(needsLanes && LANES_NEEDED);
  const isAlone = night.groups.length === 1 && options.nights.length === 1;
  const section = (blocks: Block[], isFirst = true) => ({
    name: 'Games',
    heading: isFirst ? heading : '',
    whole: true,
    blocks,
  });
  if (options.hasFrames)
    return teams.map((team, index) =>
      section([...(index === 0 ? result : []), ...teamGrids(team, group, options)], index === 0),
    );
  const table = teamsTable(group, options);
  return [{ ...section([...result, { ...table, form: table.form && isAlone }]), whole: teams.length <= 2 }];
}

function sectionsWithoutTeam(scores: readonly Score[], heading: string, options: SheetOptions): Section[] {
  const own = seriesIn(scores);
  const blocks = options.hasFrames
    ? own.map((each) => gridOfSeries(each, options))
    : [{ ...totalsTable(own.map(totalsRowOf), { label: 'Player' }), form: false }];
  return own.length > 0 ? [{ name: 'Games', heading, blocks }] : [];
}

export function teamSections(options: SheetOptions): Section[] {
  const hasSeveralNights = options.nights.length > 1;
  return options.teamNights.flatMap((teamNight) => {
    const { night, groups, withoutTeam } = teamNight;
    const when = hasSeveralNights && night ? nightName(night) : '';
    const headed = (where: string | undefined) => [when, where].filter(Boolean).join(' · ');
    return [
      ...groups.flatMap((group) =>
        laneGroupSections(group, headed(group.lanes && `Lanes ${group.lanes}`), teamNight, options),
      ),
      ...sectionsWithoutTeam(withoutTeam, headed('With no team'), options),
    ];
  });
}
