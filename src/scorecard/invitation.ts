// A league's site opens the scorecard with a match after the # of its address.
import * as z from 'zod/mini';
import { startingPlaces } from '../match/places.js';
import { parseJson } from '../text.js';
import { lineupOf } from './lineups.js';
import { loosePlayerSchema, withTeams } from './loose-nights.js';
import { few, type Night, type NightMatch, occasionSchema, type SetUp } from './schemas.js';

/** The oldest links list players in place of the match's bowlers. */
const linkSchema = z.extend(occasionSchema, { players: z.optional(few(loosePlayerSchema)) });

/** Each team's roster in its places, and any more of it on the bench. */
function asListed({ teams, lineup = 0, bowlers = [] }: NightMatch): Pick<SetUp, 'players' | 'lineups'> {
  const rosterOf = (team: string) => bowlers.filter((bowler) => bowler.team === team);
  return {
    players: teams.flatMap((each) => rosterOf(each.name)).map(({ name, team }) => ({ name, team })),
    lineups: teams.map(({ name }) => lineupOf(name, startingPlaces(lineup, rosterOf(name)))),
  };
}

/** The scorer has done nothing to it since a link opened it. */
export const isAsLinked = ({ match, players, lineups, balls }: Night): boolean =>
  match?.week !== undefined &&
  balls.length === 0 &&
  JSON.stringify({ players, lineups }) === JSON.stringify(asListed(match));

export function invitedNight(hash: string): Night | undefined {
  const link = parseJson(linkSchema, new URLSearchParams(`match=${hash.slice(1)}`).get('match') ?? '');
  if (!link?.match) return undefined;
  const { scoring, date, game, players = [] } = link;
  const bowlers = link.match.bowlers ?? players.map(({ name, team }) => ({ name, team }));
  const stated = withTeams(link.match, bowlers);
  const longestRoster = Math.max(
    0,
    ...stated.teams.map(({ name }) => bowlers.filter(({ team }) => team === name).length),
  );
  const match = {
    ...stated,
    lineup: stated.lineup ?? longestRoster,
    bowlers,
    asLinked: `${date} ${scoring}`,
  };
  return { scoring, date, match, game, ...asListed(match), balls: [] };
}

const DETAILS = ['lanes', 'lineup', 'games', 'rules', 'bowlers', 'others'] as const;

/** How a link stands to the night on the page. What the scorer has done since it was opened makes no difference. */
export function compareWithLink(night: Night, invited: Night): 'same' | 'republished' | 'other' {
  const fixture = ({ match }: Night) => [match?.week, match?.teams.map(({ name }) => name).sort()];
  const details = ({ match }: Night) => match && DETAILS.map((key) => match[key]);
  const agreeIn = (part: (night: Night) => unknown) =>
    JSON.stringify(part(night)) === JSON.stringify(part(invited));
  if (!agreeIn(fixture)) return 'other';
  const { asLinked = invited.match?.asLinked } = night.match ?? {};
  return agreeIn(details) && asLinked === invited.match?.asLinked ? 'same' : 'republished';
}
