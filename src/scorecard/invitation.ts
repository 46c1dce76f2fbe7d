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
  return withTeams({
    ...link,
    match: { ...link.match, bowlers, asLinked: `${link.date} ${link.scoring}` },
    players,
    balls: [],
  });
}

/** How a link stands to the night on the page. What the scorer has done since it was opened makes no difference. */
export function compareWithLink(night: Night, invited: Night): 'same' | 'republished' | 'other' {
  const fixture = ({ match }: Night) => [match?.week, match?.teams.map(({ name }) => name).sort()];
  const details = ({ match }: Night) => [
    match?.lanes,
    match?.lineup,
    match?.games,
    match?.rules,
    match?.teams,
    match?.bowlers,
  ];
  const agreeIn = (part: typeof fixture | typeof details) =>
    JSON.stringify(part(night)) === JSON.stringify(part(invited));
  if (!agreeIn(fixture)) return 'other';
  const { asLinked = invited.match?.asLinked } = night.match ?? {};
  return agreeIn(details) && asLinked === invited.match?.asLinked ? 'same' : 'republished';
}
