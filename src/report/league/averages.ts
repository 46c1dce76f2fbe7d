// The final averages for the association, and the awards.
import { byName } from '../../league/model.js';
import { isOver, type Season } from '../../league/season.js';
import { type Award, type AwardName, awardsOf, gamesNeeded } from '../../league/tables/awards.js';
import { recordsOf } from '../../league/tables/records.js';
import { groupsOf } from '../../lists.js';
import { count, namesIn } from '../../text.js';
import { notes, type Report, type Section, signatures } from '../document.js';
import { figure, group, minorFigure, minorWord, tableOf, word } from '../table.js';
import { groupName, highCell, placeFields } from './highs.js';
import { linked } from './pages.js';
import { dataHead, masthead, outstandingNotes, weekName } from './parts.js';
import { sinceJoiningNotes } from './since-joining.js';
import { winnersSection } from './team-tables.js';

const AWARDS: Record<AwardName, string> = {
  highAverage: 'High average',
  mostImproved: 'Most improved',
  highGame: 'High game',
  highSeries: 'High series',
  highGameHandicap: 'High game, handicap',
  highSeriesHandicap: 'High series, handicap',
};

/** An average is cut to hundredths, and never rounded up. */
function figureOf({ award, figure }: Award): string {
  if (award !== 'highAverage' && award !== 'mostImproved') return String(figure);
  return (award === 'mostImproved' ? '+' : '') + figure.toFixed(6).slice(0, -4);
}

export function awardsSection(season: Season, awards: readonly Award[]): Section {
  const rows = groupsOf(awards, ({ award, group }) => `${award} ${group}`).map((places) => ({ places }));
  const table = tableOf(rows, [
    awards.some((award) => award.group) && group('Group', ({ places }) => groupName(places[0]?.group)),
    word('Award', ({ places: [first] }) => first && AWARDS[first.award]),
    ...placeFields((award: Award) => highCell(award, figureOf(award), Infinity)),
  ]);
  const who = season.league.awards.substitutes ? 'bowlers and substitutes' : 'members of teams';
  const rule = `Among ${who} with at least ${count(gamesNeeded(season), 'game')}. Most improved is over the entering average.`;
  const limit =
    season.league.awards.onePrize && 'A bowler takes just one of the prizes for high games and series.';
  const blocks = [...(rows.length > 0 ? [table] : []), ...notes(rule, limit)];
  return { name: 'Awards', heading: isOver(season) ? 'Awards' : 'Awards so far', blocks };
}

export const awardsData = ({ award, group, place, holders, figure }: Award) => ({
  award,
  group: group ?? null,
  place,
  names: namesIn(holders),
  figure: Math.floor(figure),
});

/** Member numbers are for the association, and stay off what is published. */
export function averagesReport(season: Season, forAssociation: boolean): Report {
  const { league, week, number } = season;
  const all = recordsOf(season);
  const awards = awardsOf(season, all);
  const records = all.filter(({ games }) => games > 0).sort((a, b) => byName(a.bowler, b.bowler));
  const hasMemberNumbers = forAssociation && records.some(({ bowler }) => bowler.id);
  const table = tableOf(records, [
    word('Bowler', ({ bowler }) => linked(bowler)),
    hasMemberNumbers && minorWord('Member no.', ({ bowler }) => bowler.id),
    !league.singles && minorWord('Team', ({ team }) => (team ? linked(team) : 'Substitute')),
    figure('Games', ({ games }) => games),
    figure('Pins', ({ pins }) => pins),
    figure('Average', ({ average }) => average),
    minorFigure('Ent. avg', ({ bowler }) => bowler.enteringAverage),
    minorFigure('High game', ({ highGame }) => highGame),
    minorFigure('High series', ({ highSeries }) => highSeries),
  ]);
  const winners = winnersSection(season);
  const heading = isOver(season) ? 'Final averages' : 'Averages';
  const toSign = [...outstandingNotes(season), signatures('League secretary', 'Date')];
  return {
    ...masthead(league, week ? `${heading}: ${weekName(week)}` : `Averages before week ${league.firstWeek}`),
    sections: [
      ...(winners ? [winners] : []),
      awardsSection(season, awards),
      {
        name: 'Averages',
        heading,
        blocks: [table, ...sinceJoiningNotes(season), ...(forAssociation ? toSign : [])],
      },
    ],
    data: {
      ...dataHead(league, number, week?.date),
      bowlers: records.map(({ bowler, games, pins, average }) => ({
        name: bowler.name,
        id: bowler.id ?? null,
        games,
        pins,
        average,
      })),
      awards: awards.map(awardsData),
    },
  };
}
