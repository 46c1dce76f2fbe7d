// A night's teams under their lanes, each closed by its totals, and who won or why that is not known.
import { groupBy } from '../../lists.js';
import type { Board } from '../../scoreboard/index.js';
import { hasHandicap, isGiven, nightName, type Score, seriesIn, wasBowled } from '../../scoreboard/scores.js';
import type { LaneGroup, NightTeam, TeamNight, Total } from '../../scoreboard/teams.js';
import { allOf, capitalised, count, namesIn } from '../../text.js';
import { type Block, type Cell, notes, type Section, strongNotes, type Table } from '../document.js';
import { INCOMPLETE } from './leaderboards.js';
import { gridOfSeries, type SheetOptions } from './player-sheet.js';
import { type TotalsRow, totalsRowOf, totalsTable } from './totals-table.js';

type Decider = 'scratch' | 'withHandicap';

/** Above 0 where ours is the higher; nothing unless both are known and complete. */
function leadOf(ours: Total | undefined, theirs: Total | undefined, figure: Decider): number | undefined {
  const [own, other] = [ours, theirs].map((total) => (total?.incomplete ? null : total?.[figure]));
  return typeof own === 'number' && typeof other === 'number' ? own - other : undefined;
}

function shortageOf(ours: number, theirs: number): string {
  if (ours === 0) return 'are no scores';
  if (ours >= theirs) return 'is a score missing';
  return `${ours === 1 ? 'is' : 'are'} ${count(ours, 'score')} against ${theirs}`;
}

function whyOpen(team: NightTeam, opponent: NightTeam, decider: Decider): string[] {
  const shortGames = [...team.games].flatMap(([number, { scores, isShort }]) => {
    const theirs = opponent.games.get(number)?.scores.length ?? 0;
    return isShort ? { have: shortageOf(scores.length, theirs), game: `game ${number}` } : [];
  });
  const lacking = (lacks: (score: Score) => boolean) => [
    ...new Set(team.series.scores.filter(lacks).map(({ player }) => player)),
  ];
  const noHandicap = lacking((score) => score.pins !== undefined && !hasHandicap(score));
  const shortages = [...groupBy(shortGames, ({ have }) => have)].map(([have, games]) => {
    const which = allOf(games.map(({ game }) => game));
    return `for ${team.name} there ${have} in ${which}`;
  });
  return [
    ...shortages,
    ...lacking(({ pins }) => pins === undefined).map((name) => `no score stands in for ${name}`),
    ...lacking(({ game }) => game?.complete === false).map((name) => `${name} has not finished`),
    ...(decider === 'withHandicap' && noHandicap[0] ? [`there is no handicap for ${allOf(noHandicap)}`] : []),
  ];
}

/** "With handicap: Reds won game 1. Game 2 and the series are open: Bo has not finished." */
function resultOf([home, away]: readonly NightTeam[], decider: Decider): string | undefined {
  if (!home || !away) return undefined;
  const games = Array.from(home.games, ([number, total]) => ({
    name: `game ${number}`,
    lead: leadOf(total, away.games.get(number), decider),
  }));
  const series = { name: 'the series', lead: leadOf(home.series, away.series, decider) };
  const contests = games.length > 1 ? [...games, series] : games;
  const namesOf = (sign: number | undefined) =>
    namesIn(contests.filter(({ lead }) => (lead && Math.sign(lead)) === sign));
  const outcomes = [
    { outcome: `${home.name} won`, names: namesOf(1) },
    { outcome: 'they tied', names: namesOf(0) },
    { outcome: `${away.name} won`, names: namesOf(-1) },
  ].flatMap(({ outcome, names }) => (names.length > 0 ? `${outcome} ${allOf(names)}` : []));
  const reasons = [...whyOpen(home, away, decider), ...whyOpen(away, home, decider)].join('; ');
  if (outcomes.length === 0) return `No result: ${reasons}.`;
  const open = namesOf(undefined);
  const decided = `${decider === 'withHandicap' ? 'With handicap' : 'Result'}: ${outcomes.join('; ')}.`;
  return open.length === 0 ? decided : `${decided} ${capitalised(allOf(open))} are open: ${reasons}.`;
}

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
  function row(label: string, figure: Figure, strong?: boolean): TotalsRow {
    const cell = (ours: Total, theirs?: Total) => totalCell(ours, theirs, figure, deciderOf(board));
    const games = new Map(
      [...team.games].map(([game, total]) => [game, cell(total, opponent?.games.get(game))]),
    );
    return { label, strong, games, series: cell(team.series, opponent?.series) };
  }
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
  const isAllInGrid = (series: readonly Score[]) =>
    series.some(wasBowled) && series.filter(isGiven).every(wasBowled);
  const marked = seriesIn(team.scores).filter((series) => !isAllInGrid(series));
  const rows = [...marked.map(totalsRowOf), ...closingRows(team, group, options)];
  return [
    { kind: 'banner', text: team.name },
    ...bowlers.map((member) => gridOfSeries(member, options)),
    { ...totalsTable(rows, { label: team.name }), form: false },
  ];
}

function laneGroupSections(group: LaneGroup, heading: string, night: TeamNight, options: SheetOptions) {
  const { teams, lanes, isMatch } = group;
  const needsLanes = teams.length > 2 || (!lanes && night.teams.length > teams.length);
  const result = isMatch
    ? strongNotes(resultOf(teams, deciderOf(options)))
    : notes(needsLanes && LANES_NEEDED);
  const section = (blocks: Block[], whole = true): Section => ({ name: 'Games', whole, blocks });
  if (options.hasFrames) {
    const [first = [], ...others] = teams.map((team) => teamGrids(team, group, options));
    return [{ ...section([...result, ...first]), heading }, ...others.map((blocks) => section(blocks))];
  }
  const table = teamsTable(group, options);
  const isAlone = night.groups.length === 1 && options.nights.length === 1;
  return [{ ...section([...result, { ...table, form: table.form && isAlone }], teams.length <= 2), heading }];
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
