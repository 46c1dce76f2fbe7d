// A team's totals as they were added up on the paper, against those that its scores make.
import { type Fault, isFault } from '../../errors.js';
import { sum } from '../../lists.js';
import { parseSum } from '../../read/schemas.js';
import { settingCells } from '../../suggestions.js';
import { quote } from '../../text.js';
import { doubt, IN_TEXT } from '../faults.js';
import { isDecided, type MatchResult } from '../match-result.js';
import type { PaperTotals } from '../results/listed-rows.js';
import { averagesOnDayOf } from '../season.js';
import type { CheckedSeason } from './check.js';

function* differences(paper: PaperTotals, result: MatchResult, season: CheckedSeason): Generator<Fault> {
  const { week, sides } = result;
  const side = sides.find(({ team }) => team === paper.team);
  if (!side || side.scratch.length === 0) return;
  const inForceOf = season.unfinished.includes(result) && averagesOnDayOf(season, result);
  for (const [game, { text, column }] of paper.cells.entries()) {
    if (text === '' || (inForceOf && !isDecided(side, game, inForceOf))) continue;
    const [scratch, withHandicap] = [side.scratch, side.totals].map(
      (figures) => figures[game] ?? sum(figures),
    );
    const typed = parseSum(text);
    if (typed === scratch || typed === withHandicap) continue;
    const what = `${side.team.name}, week ${week.number}, ${game < week.games ? `game ${game + 1}` : 'series'}`;
    const made = scratch === withHandicap ? scratch : `${scratch}, or ${withHandicap} with handicap`;
    yield doubt(
      { ...paper, column },
      `${what}: the paper has ${isFault(typed) ? quote(text) : typed}, but the scores make ${made}`,
      'Correct the score or the total. If the paper was added up wrongly, empty the total.',
      { suggestions: settingCells('The paper is wrong', [{ ...paper, column }], '') },
    );
  }
}

export function* wrongPaperTotals(season: CheckedSeason): Generator<Fault> {
  const results = [...season.results, ...season.unfinished];
  for (const { week, made } of season.read) {
    for (const paper of made?.paperTotals ?? []) {
      const { team } = paper;
      const result = results.find(
        ({ match }) => match.week === week.number && team && match.teams.includes(team),
      );
      if (result) yield* differences(paper, result, season);
      if (!team)
        yield doubt(
          paper,
          'this total is not checked, since its row names no team',
          'Put the team in a Team column.',
          IN_TEXT,
        );
    }
  }
}
