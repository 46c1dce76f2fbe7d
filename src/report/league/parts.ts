// What the league sheets say alike.
import { type MatchResult, withSeries } from '../../league/match/index.js';
import type { Match, Rules, Week } from '../../league/model.js';
import { range, sum } from '../../numbers.js';
import { type Cell, type Column, figures } from '../document.js';

const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

export function pointsCell(value: number): Cell {
  const fraction = FRACTIONS[value % 1];
  return fraction ? { text: `${Math.floor(value) || ''}${fraction}`, value } : value;
}

export const weekName = ({ number, date }: Week): string =>
  date ? `Week ${number}, ${date}` : `Week ${number}`;

export const gameColumns = ({ games }: Rules): Column[] =>
  figures(...range(games).map((game) => `Game ${game + 1}`), 'Series');

/** A cell for each game and the series, empty where there is no figure. */
export const gameCells = (cells: readonly Cell[], { games }: Rules): Cell[] =>
  range(games + 1).map((index) => cells[index] ?? '');

export const seriesCells = (games: readonly number[], rules: Rules): Cell[] =>
  gameCells(withSeries(games), rules);

export const pairingOf = ({ teams }: Match): string =>
  teams.map(({ name }) => name).join(' v ') + (teams.length === 1 ? ' (bye)' : '');

/** Why a match was not decided in the usual way. */
export function remarkOn({ forfeit, points, note }: Match): string {
  return [forfeit && `Forfeited by ${forfeit.name}.`, points && 'Points set by the league:', note]
    .filter(Boolean)
    .join(' ');
}

export const matchData = ({ match, sides }: MatchResult) => ({
  lanes: match.lanes ?? null,
  note: match.note ?? null,
  teams: sides.map(({ team, totals, scratch, won, lost, unearned, lines }) => ({
    team: team.name,
    games: totals,
    series: sum(totals),
    scratch,
    points: won,
    lost,
    unearned,
    forfeit: team === match.forfeit,
    bowlers: lines.map(({ bowler, substitute, average, handicap, scores }) => ({
      name: bowler?.name ?? null,
      substitute,
      average,
      handicap,
      games: scores.map((score) => score ?? null),
    })),
  })),
});
