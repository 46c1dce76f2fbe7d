// The final averages for the association, and the awards.
import { isFault } from '../../errors.js';
import { byName } from '../../league/model.js';
import type { Season } from '../../league/season.js';
import { type Award, type AwardName, awardsOf, gamesNeeded } from '../../league/tables/awards.js';
import { type BowlerRecord, recordsOf } from '../../league/tables/records.js';
import { groupsOf } from '../../lists.js';
import { count, namesIn } from '../../text.js';
import { type Block, notes, type Report, type Section } from '../document.js';
import { figure, group, minorFigure, minorWord, tableOf, word } from '../table.js';
import { groupName, highCell, placeFields } from './highs.js';
import { linked } from './pages.js';
import { dataHead, masthead, outstandingNotes, seasonAsked, type Sheet, weekName } from './parts.js';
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

const isFinal = ({ next, outstanding }: Season): boolean => !next && outstanding.length === 0;

function awardsSection(season: Season, awards: readonly Award[]): Section {
  const rows = groupsOf(awards, ({ award, group }) => `${award} ${group}`);
  const table = tableOf<Award[]>(rows, [
    awards.some((award) => award.group) && group('Group', ([first]) => groupName(first?.group)),
    word('Award', ([first]) => first && AWARDS[first.award]),
    ...placeFields<Award[]>((places, place) => {
      const award = places.find((each) => each.place === place);
      return award ? highCell(award, figureOf(award), (holders) => namesIn(holders).join(', ')) : '';
    }),
  ]);
  const who = season.league.awards.substitutes ? 'bowlers and substitutes' : 'members of teams';
  const rule = `Among ${who} with at least ${count(gamesNeeded(season), 'game')}. Most improved is over the entering average.`;
  return {
    name: 'Awards',
    heading: isFinal(season) ? 'Awards' : 'Awards so far',
    blocks: [
      ...(rows.length > 0 ? [table] : []),
      ...notes(
        rule,
        season.league.awards.onePrize && 'A bowler takes just one of the prizes for high games and series.',
      ),
    ],
  };
}

/** Member numbers are for the association, and stay off what is published. */
export function averagesReport(season: Season, forAssociation: boolean): Report {
  const { league, week, number } = season;
  const all = recordsOf(season);
  const awards = awardsOf(season, all);
  const records = all.filter(({ games }) => games > 0).sort((a, b) => byName(a.bowler, b.bowler));
  const table = tableOf<BowlerRecord>(records, [
    word('Bowler', ({ bowler }) => linked(bowler)),
    forAssociation &&
      records.some(({ bowler }) => bowler.id) &&
      minorWord('Member no.', ({ bowler }) => bowler.id),
    !league.singles && minorWord('Team', ({ team }) => (team ? linked(team) : 'Substitute')),
    figure('Games', ({ games }) => games),
    figure('Pins', ({ pins }) => pins),
    figure('Average', ({ average }) => average),
    minorFigure('Ent. avg', ({ bowler }) => bowler.enteringAverage),
    minorFigure('High game', ({ highGame }) => highGame),
    minorFigure('High series', ({ highSeries }) => highSeries),
  ]);
  const winners = winnersSection(season);
  const heading = isFinal(season) ? 'Final averages' : 'Averages';
  const toSign: Block[] = [
    ...outstandingNotes(season),
    { kind: 'signatures', labels: ['League secretary', 'Date'] },
  ];
  return {
    ...masthead(league, week ? `${heading}: ${weekName(week)}` : `Averages before week ${league.firstWeek}`),
    sections: [
      ...(winners ? [winners] : []),
      awardsSection(season, awards),
      { name: 'Averages', heading, blocks: [table, ...(forAssociation ? toSign : [])] },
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
      awards: awards.map(({ award, group, place, holders, figure }) => ({
        award,
        group: group ?? null,
        place,
        names: namesIn(holders),
        figure: Math.floor(figure),
      })),
    },
  };
}

export const sheet: Sheet = (history, request) => {
  const season = seasonAsked(history, request);
  return isFault(season) ? season : averagesReport(season, true);
};
