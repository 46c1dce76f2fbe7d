// A league's site opens the scorecard with a match after the # of its address.
import * as z from 'zod/mini';
import { parseJson } from '../text.js';
import { lineupSchema, type ListedBowler, type Night, type NightPlayer, withTeams } from './schemas.js';

/** The oldest links list players in place of the match's bowlers. */
const linkSchema = z.partial(lineupSchema, { players: true });

const asPlayer = ({ name, team, absent }: ListedBowler): NightPlayer => ({
  name,
  team,
  missed: absent ? [0] : [],
  away: absent,
});

const playersListed = (bowlers: readonly ListedBowler[] = []): NightPlayer[] =>
  bowlers.filter(({ team }) => team).map(asPlayer);

/** The scorer has done nothing to it since a link opened it. */
export const isAsLinked = ({ match, players, balls }: Night): boolean =>
  match?.week !== undefined &&
  balls.length === 0 &&
  JSON.stringify(players) === JSON.stringify(playersListed(match.bowlers));

export function invitedNight(hash: string): Night | undefined {
  const link = parseJson(linkSchema, new URLSearchParams(`match=${hash.slice(1)}`).get('match') ?? '');
  if (!link?.match) return undefined;
  const bowlers = link.match.bowlers ?? link.players?.map(({ name, team }) => ({ name, team })) ?? [];
  const players = playersListed(bowlers);
  const match = { ...link.match, bowlers, asLinked: `${link.date} ${link.scoring}` };
  return withTeams({ ...link, match, players, balls: [] });
}

const DETAILS = ['lanes', 'lineup', 'games', 'rules', 'teams', 'bowlers'] as const;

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
