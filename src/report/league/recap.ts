// The recap: a page a match, then the frames.
import { openPlaces } from '../../league/night/lineup.js';
import {
  bowlerLines,
  BYE_ALLOWANCE,
  type Outing,
  type MatchResult,
  type Side,
  vacancyLines,
} from '../../league/match/index.js';
import type { Match, Rules, Week } from '../../league/model.js';
import { expectedNight } from '../../league/night/attendance.js';
import type { Season } from '../../league/season.js';
import { range, sum } from '../../numbers.js';
import {
  type Block,
  type Cell,
  figures,
  type Report,
  type Row,
  type Section,
  type Table,
  textOf,
  words,
} from '../document.js';
import { gridOf } from '../grid.js';
import {
  gameCells,
  gameColumns,
  matchData,
  pairingOf,
  pointsCell,
  remarkOn,
  seriesCells,
  weekName,
} from './parts.js';

const PREFIXES = { bowled: '', absent: 'a', vacancy: 'v' };

/** The sides of a match not yet bowled: names, averages and handicaps. */
function expectedMatches({ league, nextAverageOf }: Season, week: Week): MatchResult[] {
  const night = expectedNight(week);
  return week.matches.map((match) => ({
    match,
    sides: match.teams.map((team): Side => {
      const lineup = night.get(team) ?? [];
      const standIns = lineup.filter((each) => each.substitute).length;
      const vacancies = vacancyLines(Math.max(0, openPlaces(team, week.number, league) - standIns), league);
      const lines = [...bowlerLines(team, lineup, nextAverageOf, league), ...vacancies].map((line) => ({
        ...line,
        scores: [],
      }));
      return { team, lines, scratch: [], handicap: [], totals: [], points: [], won: 0, lost: 0, unearned: 0 };
    }),
  }));
}

function scoreCells({ scores }: Outing): Cell[] {
  const given = scores.filter((score) => score !== undefined);
  const [first] = given;
  if (!first) return [];
  const series = {
    pins: sum(given.map(({ pins }) => pins)),
    kind: given.every(({ kind }) => kind === first.kind) ? first.kind : 'bowled',
  };
  return [...scores, series].map((score) =>
    !score ? '' : score.kind === 'bowled' ? score.pins : PREFIXES[score.kind] + score.pins,
  );
}

function sideTable(side: Side, rules: Rules, bowled: boolean): Table {
  const figureHeadings = rules.handicap ? ['Average', 'Handicap'] : ['Average'];
  const row = (label: string, cells: readonly Cell[], lead: readonly Cell[] = []): Row => ({
    cells: [label, ...figureHeadings.map((_, index) => lead[index] ?? ''), ...gameCells(cells, rules)],
  });
  const nameOf = ({ bowler, substitute }: Outing) =>
    (bowler?.name ?? 'Vacancy') + (substitute ? ' (sub)' : '');
  const totals = [
    ...(rules.handicap
      ? [row('Scratch', seriesCells(side.scratch, rules)), row('Handicap', seriesCells(side.handicap, rules))]
      : []),
    { ...row('Total', seriesCells(side.totals, rules)), strong: true },
    ...(side.targets ? [row('Scratch needed', seriesCells(side.targets, rules))] : []),
    { ...row('Points', side.points.map(pointsCell)), strong: true },
  ];
  const outcome = `: won ${textOf(pointsCell(side.won))}, ${side.targets ? 'unearned' : 'lost'} ${textOf(pointsCell(side.lost + side.unearned))}`;
  return {
    kind: 'table',
    form: true,
    caption: side.team.name + (bowled ? outcome : ''),
    columns: [...words('Bowler'), ...figures(...figureHeadings), ...gameColumns(rules)],
    rows: [
      ...side.lines.map((line) =>
        row(nameOf(line), scoreCells(line), [line.average ?? '', line.handicap ?? '']),
      ),
      // Room to write a substitute in.
      ...range(bowled ? 0 : 1).map(() => row('', [])),
      ...totals.map((each, index) => ({ ...each, opensGroup: index === 0 })),
    ],
  };
}

const headingOf = (match: Match): string => (match.lanes ? `Lanes ${match.lanes}: ` : '') + pairingOf(match);

function matchSection({ match, sides }: MatchResult, index: number, rules: Rules, bowled: boolean): Section {
  const kinds = sides.flatMap(({ lines }) =>
    lines.flatMap(({ scores }) => scores.map((score) => score?.kind)),
  );
  const notes = [
    remarkOn(match),
    kinds.includes('absent') && `a: absent, the average less ${rules.absentPenalty}.`,
    kinds.includes('vacancy') && 'v: vacancy.',
    (match.forfeit || sides.length === 1) &&
      !match.points &&
      `With no opponent, a point takes the averages less ${BYE_ALLOWANCE} a bowler, scratch.`,
  ].filter(Boolean);
  const blocks: Block[] = sides.map((side) => sideTable(side, rules, bowled));
  if (notes.length > 0) blocks.push({ kind: 'note', text: notes.join(' ') });
  blocks.push({ kind: 'signatures', labels: sides.map(({ team }) => `Captain, ${team.name}`) });
  return { name: `Match ${index + 1}`, heading: headingOf(match), newPage: true, blocks };
}

function framesSection(matches: readonly MatchResult[], { scoring }: Rules): Section[] {
  const blocks = matches.flatMap(({ sides }) =>
    sides.flatMap(({ team, lines }) =>
      lines.flatMap(({ bowler, games }) =>
        bowler && games.some(({ frames }) => frames.length > 0)
          ? [gridOf({ name: `${bowler.name} (${team.name})`, games }, scoring)]
          : [],
      ),
    ),
  );
  return blocks.length > 0 ? [{ name: 'Frames', heading: 'Frames', newPage: true, blocks }] : [];
}

/** `season` runs up to and including `week`. */
export function recapReport(season: Season, week: Week, title = season.league.name): Report {
  const { league } = season;
  const result = season.weeks.find((each) => each.week === week);
  const bowled = result !== undefined;
  const matches = result?.matches ?? expectedMatches(season, week);
  return {
    title,
    subtitle: `Recap: ${weekName(week)}`,
    sections: [
      ...matches.map((match, index) => matchSection(match, index, league, bowled)),
      ...framesSection(matches, league),
    ],
    data: {
      version: 1,
      league: league.name,
      week: week.number,
      date: week.date ?? null,
      bowled,
      matches: matches.map(matchData),
    },
  };
}
