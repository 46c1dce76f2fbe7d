// The papers of a season's end: one for the wall, one for the association, and every bowler's record.
import { alphabet } from '../../league/model.js';
import { isOver, type Season } from '../../league/season.js';
import { partsOfName } from '../../league/surnames.js';
import { awardsOf } from '../../league/tables/awards.js';
import { championOf, finalOrderOf } from '../../league/tables/final-order.js';
import { type BowlerRecord, recordsOf } from '../../league/tables/records.js';
import { type Block, notes, type Report, type Section, signatures, strongNotes } from '../document.js';
import { figure, tableOf, word } from '../table.js';
import { awardsData, awardsSection } from './averages.js';
import { bowlerReport } from './bowler.js';
import { finalOrderSection } from './final-order.js';
import { highsData, highsOf, teamAwardsSection } from './highs.js';
import { dataHead, masthead, outstandingNotes, weekName } from './parts.js';
import { sinceJoiningNotes } from './since-joining.js';
import { standingsSection, winnersSection } from './team-tables.js';

const stageOf = ({ week }: Season): string =>
  week ? `after ${weekName(week).toLowerCase()}` : 'before the first night';

/** Until there is a champion, it has the standings in place of the final order. */
export function finalReport(season: Season): Report {
  const { league, week, number } = season;
  const awards = awardsOf(season, recordsOf(season));
  const order = finalOrderSection(season);
  const ofTeams = league.singles ? [] : highsOf(season, 'team');
  const ofBowlers = awardsSection(season, awards);
  const hasOtherWinners = league.segments.length > 0 || league.teams.some(({ division }) => division);
  const since = { name: 'Remarks', blocks: sinceJoiningNotes(season) };
  const sections = [
    order ?? standingsSection(season),
    order && hasOtherWinners ? winnersSection(season) : undefined,
    teamAwardsSection(ofTeams, league),
    {
      ...ofBowlers,
      blocks: [...notes(awards.length === 0 && 'Nobody has enough games for one.'), ...ofBowlers.blocks],
      heading: isOver(season) ? "Bowlers' awards" : "Bowlers' awards so far",
    },
    since.blocks.length > 0 ? since : undefined,
  ];
  return {
    ...masthead(
      league,
      order
        ? ['The final order and the awards', week?.date].filter(Boolean).join(', ')
        : `The season so far, ${stageOf(season)}`,
    ),
    fit: 'one page',
    sections: sections.flatMap((section) => section ?? []),
    data: {
      ...dataHead(league, number, week?.date),
      champion: championOf(season)?.name ?? null,
      finalOrder: finalOrderOf(season)?.map(({ team }) => team.name) ?? null,
      teamHighs: ofTeams.map(highsData),
      awards: awards.map(awardsData),
    },
  };
}

/** Those who have bowled. */
function recordsBySurname(season: Season) {
  const named = recordsOf(season).flatMap((record) =>
    record.games > 0 ? { ...record, ...partsOfName(record.bowler) } : [],
  );
  return named.sort((a, b) => alphabet.compare(a.surname, b.surname) || alphabet.compare(a.given, b.given));
}

export function associationReport(season: Season): Report {
  const { league, week, number } = season;
  const records = recordsBySurname(season);
  const table = tableOf(records, [
    word('Surname', ({ surname }) => surname),
    word('Given names', ({ given }) => given),
    word('Member no.', ({ bowler }) => bowler.id),
    figure('Games', ({ games }) => games),
    figure('Pins', ({ pins }) => pins),
    figure('Average', ({ average }) => average),
  ]);
  const blocks: Block[] = [
    ...strongNotes(season.next && 'The season is not over, so these averages are not final.'),
    { ...table, airy: true },
    ...notes(!records.some(({ bowler }) => bowler.id) && 'No member numbers are on record.'),
    ...sinceJoiningNotes(season, ['games']),
    ...outstandingNotes(season),
    signatures('League secretary', 'Date'),
  ];
  return {
    ...masthead(league, `${isOver(season) ? 'Final averages' : 'Averages'}, ${stageOf(season)}`),
    sections: [{ name: 'Averages', blocks }],
    data: {
      ...dataHead(league, number, week?.date),
      bowlers: records.map(({ bowler: { name, id = null }, surname, games, pins, average }) => ({
        name,
        surname,
        id,
        games,
        pins,
        average,
      })),
    },
  };
}

/** A page each, to be handed out. */
export function recordsReport(season: Season): Report {
  const { league, week, number } = season;
  const reports = recordsBySurname(season).map((record: BowlerRecord) => bowlerReport(season, record));
  const sections = reports
    .flatMap((report) => report.sections)
    .map((section, at): Section => ({ ...section, name: `Bowler ${at + 1}`, newPage: true, whole: true }));
  return {
    ...masthead(league, `Bowlers' records, ${stageOf(season)}`),
    sections: sections.length > 0 ? sections : [{ name: 'Bowlers', blocks: notes('Nobody has bowled yet.') }],
    data: { ...dataHead(league, number, week?.date), bowlers: reports.map(({ data }) => data) },
  };
}
