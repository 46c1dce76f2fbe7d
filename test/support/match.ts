import { seasonAfter } from '../../src/league/season.js';
import { scorecardLink } from '../../src/report/league/scorecard-link.js';
import { invitedNight } from '../../src/scorecard/invitation.js';
import { load } from './league.js';

/** The night that the site's link to a week's first match opens. */
export async function linkedNight(league, files = {}, week = 1) {
  const season = seasonAfter((await load(league, files)).history, week - 1);
  return invitedNight(scorecardLink(season, season.next, season.next.matches[0]));
}
