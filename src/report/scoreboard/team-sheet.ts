// A night's teams under their lanes, each closed by its totals.
import type { Board } from '../../scoreboard/index.js';
import { nightName, type Score, seriesIn, wasBowled } from '../../scoreboard/scores.js';
import type { LaneGroup, NightTeam, Total } from '../../scoreboard/teams.js';
import { type Block, type Cell, type Section, strongNotes, type Table } from '../document.js';
import { INCOMPLETE } from './leaderboards.js';
import { gridOfSeries, type SheetOptions } from './player-sheet.js';
import { type TotalsRow, totalsRowOf, totalsTable } from './totals-table.js';

export const HIGHER = '★';
const HEADINGS = { group: 'Team', label: 'Player' };

type Figure = 'scratch' | 'handicap' | 'withHandicap';

/** Above 0 where ours is the higher; nothing unless both are known and complete. */
function leadOf(ours: Total | undefined, theirs: Total | undefined, figure: Figure): number | undefined {
  const [own, other] = [ours, theirs].map((total) => (total?.incomplete ? null : total?.[figure]));
  return typeof own === 'number' && typeof other === 'number' ? own - other : undefined;
}

function totalCell(ours: Total, theirs: Total | undefined, figure: Figure): Cell {
  const value = ours[figure];
  if (value === null || figure === 'handicap') return value ?? '';
  if (ours.incomplete) return value + INCOMPLETE;
  return (leadOf(ours, theirs, figure) ?? 0) > 0 ? `${HIGHER}${value}` : value;
}

function closingRows(team: NightTeam, opponent: NightTeam | undefined, { hasHandicaps }: Board): TotalsRow[] {
  const row = (label: string, figure: Figure, strong?: boolean): TotalsRow => ({
    label,
    strong,
    games: new Map(
      Array.from(team.games, ([number, total]) => [
        number,
        totalCell(total, opponent?.games.get(number), figure),
      ]),
    ),
    series: totalCell(team.series, opponent?.series, figure),
  });
  if (!hasHandicaps) return [row('Total', 'scratch', true)];
  return [row('Scratch', 'scratch', true), row('Handicap', 'handicap'), row('Total', 'withHandicap', true)];
}

const inWords = (items: readonly string[]): string => items.join(', ').replace(/, (?=[^,]*$)/, ' and ');

/** "With handicap, Reds won game 1; Blues won game 2 and the series." */
function resultOf([home, away, third]: readonly NightTeam[], { hasHandicaps }: Board): string | undefined {
  if (!home || !away || third) return undefined;
  const figure = hasHandicaps ? 'withHandicap' : 'scratch';
  const games = Array.from(home.games, ([number, total]) => ({
    name: `game ${number}`,
    lead: leadOf(total, away.games.get(number), figure),
  }));
  const contests =
    games.length > 1
      ? [...games, { name: 'the series', lead: leadOf(home.series, away.series, figure) }]
      : games;
  const outcomes = [
    { outcome: `${home.name} won`, sign: 1 },
    { outcome: 'they tied', sign: 0 },
    { outcome: `${away.name} won`, sign: -1 },
  ];
  const clauses = outcomes.flatMap(({ outcome, sign }) => {
    const names = contests.flatMap(({ name, lead }) =>
      lead !== undefined && Math.sign(lead) === sign ? name : [],
    );
    return names.length > 0 ? `${outcome} ${inWords(names)}` : [];
  });
  return clauses.length > 0
    ? `${hasHandicaps ? 'With handicap' : 'Result'}: ${clauses.join('; ')}.`
    : undefined;
}

const opponentOf = (team: NightTeam, teams: readonly NightTeam[]): NightTeam | undefined =>
  teams.length === 2 ? teams.find((other) => other !== team) : undefined;

function teamsTable(teams: readonly NightTeam[], options: SheetOptions): Table {
  const rows = teams.flatMap((team) =>
    [...seriesIn(team.scores).map(totalsRowOf), ...closingRows(team, opponentOf(team, teams), options)].map(
      (row) => ({
        ...row,
        group: team.name,
      }),
    ),
  );
  return { ...totalsTable(rows, HEADINGS), wholeGroups: true };
}

/** Marked scores have no grid, so they stand with the totals. */
function teamGrids(team: NightTeam, teams: readonly NightTeam[], options: SheetOptions): Block[] {
  const bowlers = seriesIn(team.scores).filter((series) => series.some(wasBowled));
  const marked = seriesIn(team.scores).filter((series) => !series.every(wasBowled));
  const rows = [...marked.map(totalsRowOf), ...closingRows(team, opponentOf(team, teams), options)];
  return [
    { kind: 'banner', text: team.name },
    ...bowlers.map((member) => gridOfSeries(member, options)),
    { ...totalsTable(rows, { label: team.name }), form: false },
  ];
}

function laneGroupSections(
  { teams }: LaneGroup,
  heading: string,
  isAlone: boolean,
  options: SheetOptions,
): Section[] {
  const result = strongNotes(resultOf(teams, options));
  const section = (blocks: Block[], isFirst = true) => ({
    name: 'Games',
    heading: isFirst ? heading : '',
    whole: true,
    blocks,
  });
  if (options.hasFrames)
    return teams.map((team, index) =>
      section([...(index === 0 ? result : []), ...teamGrids(team, teams, options)], index === 0),
    );
  const table = teamsTable(teams, options);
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
  return options.teamNights.flatMap(({ night, groups, withoutTeam }) => {
    const when = hasSeveralNights && night ? nightName(night) : '';
    const headed = (where: string | undefined) => [when, where].filter(Boolean).join(' · ');
    const isAlone = groups.length === 1 && !hasSeveralNights;
    return [
      ...groups.flatMap((group) =>
        laneGroupSections(group, headed(group.lanes && `Lanes ${group.lanes}`), isAlone, options),
      ),
      ...sectionsWithoutTeam(withoutTeam, headed('With no team'), options),
    ];
  });
}
