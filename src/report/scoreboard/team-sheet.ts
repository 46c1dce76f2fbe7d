// A night's teams: first all of them at a glance, and then each under its lanes, closed by its totals.
import { lanesInWords } from '../../read/lanes.js';
import type { Board } from '../../scoreboard/index.js';
import { isGiven, nightName, type Score, seriesIn, wasBowled } from '../../scoreboard/scores.js';
import type { LaneGroup, NightTeam, TeamNight, Total } from '../../scoreboard/teams.js';
import { type Block, notes, type Section, strongNotes, type Table } from '../document.js';
import { anchorOf, glanceAt, hasMatches, highsTables, matchesTable } from './glance.js';
import { gridOfSeries, type SheetOptions } from './player-sheet.js';
import { deciderOf, type Figure, openPartOf, opponentIn, resultOf, totalCell } from './results.js';
import { type TotalsRow, totalsRowOf, totalsTable } from './totals-table.js';

const HEADINGS = { group: 'Team', label: 'Player' };

const LANES_NEEDED =
  'Who met whom is not known. For results, add a column for the Lanes, or one for the number of each Match.';

/** Teams that bowl for places, or in squads, need no opponents. */
const isForPlaces = ({ rankBy, isEvent }: Board): boolean => rankBy !== undefined || isEvent;

function closingRows(team: NightTeam, group: LaneGroup, board: Board): TotalsRow[] {
  const opponent = opponentIn(group, team);
  function row(label: string, figure: Figure, strong?: boolean): TotalsRow {
    const cell = (ours: Total, theirs?: Total) => totalCell(ours, theirs, figure, deciderOf(board));
    const games = new Map(
      [...team.games].map(([game, total]) => [game, cell(total, opponent?.games.get(game))]),
    );
    return { label, strong, games, series: cell(team.series, opponent?.series) };
  }
  if (!board.hasHandicaps) return [row('Total', 'scratch', true)];
  return [row('Scratch', 'scratch'), row('Handicap', 'handicap'), row('Total', 'withHandicap', true)];
}

function teamsTable(group: LaneGroup, options: SheetOptions): Table {
  const rows = group.teams.flatMap((team) =>
    [...seriesIn(team.scores).map(totalsRowOf), ...closingRows(team, group, options)].map((row) => ({
      ...row,
      group: team.name,
    })),
  );
  if (!options.wall) return { ...totalsTable(rows, HEADINGS), wholeGroups: true };
  // What is read from afar has room only for the games.
  const plain = rows.map((row) => ({
    ...row,
    lanes: undefined,
    enteringAverage: undefined,
    handicap: undefined,
    withHandicap: undefined,
  }));
  return { ...totalsTable(plain, HEADINGS), wholeGroups: true, halves: true, airy: true, form: false };
}

/** Marked scores have no grid, so they stand with the totals. On a wall, the first page has the totals of the others. */
function teamGrids(team: NightTeam, group: LaneGroup, banner: string, options: SheetOptions): Block[] {
  const bowlers = seriesIn(team.scores).filter((series) => series.some(wasBowled));
  const isAllInGrid = (series: readonly Score[]) =>
    series.some(wasBowled) && series.filter(isGiven).every(wasBowled);
  const marked = seriesIn(team.scores).filter((series) => !isAllInGrid(series));
  const rows = [...marked.map(totalsRowOf), ...closingRows(team, group, options)];
  const totals = { ...totalsTable(rows, { label: team.name }), form: false, airy: true };
  return [
    { kind: 'banner', text: banner },
    ...bowlers.map((member) => gridOfSeries(member, options)),
    ...(options.wall && marked.length === 0 ? [] : [totals]),
  ];
}

function laneGroupSections(
  group: LaneGroup,
  heading: string,
  night: TeamNight,
  options: SheetOptions,
): Section[] {
  const { teams, lanes, isMatch } = group;
  const { wall, hasFrames } = options;
  const needsLanes = teams.length > 2 || (!lanes && night.teams.length > teams.length);
  const inWords = (wall ? openPartOf : resultOf)(teams, deciderOf(options));
  const result = isMatch ? strongNotes(inWords) : notes(needsLanes && !isForPlaces(options) && LANES_NEEDED);
  const first = { name: 'Games', anchor: anchorOf(night, group), heading };
  if (hasFrames && wall) {
    const bannerOf = ({ name }: NightTeam) => [heading, name].filter(Boolean).join(' · ');
    return [
      {
        ...first,
        heading: undefined,
        blocks: teams.flatMap((team) => teamGrids(team, group, bannerOf(team), options)),
      },
    ];
  }
  if (hasFrames) {
    const [own = [], ...others] = teams.map((team) => teamGrids(team, group, team.name, options));
    const section = (blocks: Block[]) => ({ name: 'Games', whole: true, blocks });
    const opening = isMatch && night.teams.length === 2 ? [matchesTable(night, options)] : [];
    return [{ ...first, ...section([...opening, ...result, ...own]) }, ...others.map(section)];
  }
  const table = teamsTable(group, options);
  const isAlone = night.groups.length === 1 && options.nights.length === 1;
  const whole = teams.length <= 2;
  return [
    {
      ...first,
      whole,
      fillsAPage: wall && whole,
      blocks: [...result, { ...table, form: table.form && isAlone }],
    },
  ];
}

function sectionsWithoutTeam(scores: readonly Score[], heading: string, options: SheetOptions): Section[] {
  const own = seriesIn(scores);
  const blocks = options.hasFrames
    ? own.map((each) => gridOfSeries(each, options))
    : [{ ...totalsTable(own.map(totalsRowOf), { label: 'Player' }), form: false }];
  return own.length > 0 ? [{ name: 'Games', heading, blocks }] : [];
}

function headingOf({ night }: TeamNight, { nights }: Board, where: string | undefined): string {
  return [nights.length > 1 && night && nightName(night), where].filter(Boolean).join(' · ');
}

/** A lone match needs none: its own table, or the head of its grids, shows who won. */
export function glanceSections(night: TeamNight, options: SheetOptions): Section[] {
  const { wall, hasFrames, nights } = options;
  const hasSeveral = night.teams.length > 2;
  if (!hasSeveral && !(hasFrames && wall)) return [];
  // The places have these teams' totals already.
  if (options.rankBy && !hasMatches(night)) {
    const heading = headingOf(night, options, 'High games and series');
    return hasSeveral
      ? [{ name: 'Highs', heading, whole: true, blocks: highsTables(night, wall ?? false) }]
      : [];
  }
  const heading = headingOf(night, options, hasSeveral ? 'The night at a glance' : undefined);
  const fillsAPage = wall || (hasSeveral && hasFrames && nights.length === 1);
  return [{ name: 'At a glance', heading, whole: true, fillsAPage, blocks: glanceAt(night, options, wall) }];
}

export function teamSections(night: TeamNight, options: SheetOptions): Section[] {
  const headed = (where: string | undefined) => headingOf(night, options, where);
  const whereIs = ({ lanes }: LaneGroup) =>
    lanes ? lanesInWords(lanes) : options.rankBy && "The teams' games";
  return [
    ...night.groups.flatMap((group) => laneGroupSections(group, headed(whereIs(group)), night, options)),
    ...sectionsWithoutTeam(night.withoutTeam, headed('With no team'), options),
  ];
}
