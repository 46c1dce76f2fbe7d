// What is unlikely at a season's end: a team that bowls for a title to which it has no claim.
import type { Fault } from '../../errors.js';
import { groupsOf } from '../../lists.js';
import type { Fix } from '../../suggestions.js';
import { allOf, namesIn } from '../../text.js';
import { factOfMatch, unlessConfirmed } from '../confirmations.js';
import { doubt } from '../faults.js';
import { hasAStake, inLeagueFile, type Team, type Week, WHOLE_SEASON } from '../model.js';
import { type Season, seasonAfter } from '../season.js';
import { drawOf, isDrawnAs, isNoDraw } from '../tables/draw.js';
import { leadersOf, partsOf, segmentIsOver, standingsOf, winnersOf } from '../tables/standings.js';
import type { CheckedSeason } from './check.js';

/** They have won a segment or a division, or lead the whole season, or were in its final. */
function claimantsIn(season: Season): Team[] {
  const { league, weeks } = season;
  const ofParts = partsOf(league).flatMap((segment) =>
    segment === WHOLE_SEASON ? [] : winnersOf(season, segment),
  );
  const divisions = groupsOf(standingsOf(season), ({ team }) => team.division);
  const finals = weeks.flatMap(({ matches }) => matches.filter(({ decides }) => decides === 1));
  return [
    ...[...ofParts, ...finals].flatMap(({ teams }) => teams),
    ...divisions.flatMap((own) => leadersOf(league, own)),
  ];
}

/** Only if one match has all the teams with a claim. It becomes the final, and the others are for nothing. */
function asAPlayoff({ keyPath = [], matches }: Week, claimants: readonly Team[]): Fix[] {
  const [final, another] = matches.filter(({ teams }) => teams.some((team) => claimants.includes(team)));
  if (!final || another || final.teams.length < 2) return [];
  const edits = [
    { keyPath: [...keyPath, 'playoff'], value: 'Final' },
    { keyPath: [...keyPath, 'rollOff'], value: undefined },
    { keyPath: [...(final.keyPath ?? []), 'decides'], value: 1 },
  ];
  const label = `Make it a playoff, with ${namesIn(final.teams).join(' v ')} as its final`;
  return [{ does: 'edit', label, edits: edits.map((edit) => ({ set: 'key', ...edit })) }];
}

export function* rollOffWithNoClaim(history: CheckedSeason): Generator<Fault> {
  const { league, isWhole } = history;
  for (const week of league.weeks.filter(({ rollOff }) => isWhole && rollOff === WHOLE_SEASON)) {
    const before = seasonAfter(history, week.number - 1);
    if (!partsOf(league).every((segment) => segmentIsOver(before, segment))) continue;
    const claimants = claimantsIn(before);
    const others = week.matches.flatMap(({ teams }) => teams).filter((team) => !claimants.includes(team));
    if (others.length === 0) continue;
    const fault = doubt(
      inLeagueFile(league, week),
      `${allOf(namesIn(others))} can win the season in this roll-off, with no first place in any part of it`,
      'If only one match is for the title, write "playoff: Final" in place of "rollOff", and add "decides: 1" to that match.',
      { topic: 'rollOffWithNoClaim', suggestions: asAPlayoff(week, claimants) },
    );
    yield* unlessConfirmed(
      week,
      factOfMatch({ teams: others }, 'may win the roll-off'),
      fault,
      'If all bowl for it',
    );
  }
}

/** A correction can change who should have met in a round that has been bowled. */
export function* outdatedDraws(history: CheckedSeason): Generator<Fault> {
  for (const week of history.weeks) {
    const drawn = drawOf(history, week);
    if (!drawn || isNoDraw(drawn) || isDrawnAs(week, drawn)) continue;
    const pairs = drawn.filter(hasAStake).map(({ teams }) => teams.join(' v '));
    const fault = doubt(
      inLeagueFile(history.league, week),
      `by the weeks before it, week ${week.number} (${week.playoff}) would have ${allOf(pairs)}`,
      'Check the scores of the weeks before it.',
    );
    yield* unlessConfirmed(week, { is: 'bowled as it was drawn' }, fault, 'If it stands as it was bowled');
  }
}
