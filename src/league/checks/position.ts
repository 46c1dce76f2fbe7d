// What can be wrong with the record of a position round.
import type { Fault } from '../../errors.js';
import { badLeagueFile, doubt } from '../faults.js';
import { Directory } from '../file/directory.js';
import { inLeagueFile, type Match, type Week } from '../model.js';
import { isUnpaired, lanesInForm, linesToPaste, pairedByLanes } from '../results/position.js';
import { type History, seasonAfter } from '../season.js';
import { matchesToCome } from '../tables/upcoming.js';
import type { CheckedSeason } from './check.js';

export function unpairedRound(history: History, week: Week): Fault {
  const matches = matchesToCome(seasonAfter(history, week.number - 1), week);
  const hint = `Give every team its pair in a Lanes column. Or, if they met as the standings say, add to the week:\n${linesToPaste(matches)}`;
  return badLeagueFile(
    inLeagueFile(history.league, week.line),
    `nothing says who met whom in the position round of week ${week.number}`,
    hint,
  );
}

/** A correction can change the pairs of a position round after its form was written. */
export function* staleForm(history: CheckedSeason): Generator<Fault> {
  const season = seasonAfter(history);
  const { league, next } = season;
  const players = history.read.find(({ week }) => week.number === next?.number)?.results?.[0]?.players ?? [];
  if (!next || !isUnpaired(next) || !history.isWhole) return;
  const pairsOf = (matches: readonly Match[]) =>
    matches
      .map((match) =>
        match.teams
          .map(({ number }) => number)
          .sort()
          .join(),
      )
      .sort()
      .join(' ');
  const written = pairedByLanes(league, next, lanesInForm(players, new Directory('team', league.teams)));
  if (!written || pairsOf(written) === pairsOf(matchesToCome(season, next))) return;
  const hint = `Delete the file, to have it written again. To keep its pairs, add to the week:\n${linesToPaste(written)}`;
  yield doubt(
    { file: players[0]?.file },
    `the standings now give other pairs for week ${next.number} than this file has`,
    hint,
  );
}
