// What a lane sheet says beside its lineups, so that the captains can total a match by hand.
import { type MatchResult, nightsIn } from '../../league/match-result.js';
import { type Bowler, rosterOf } from '../../league/model.js';
import { floored } from '../../league/scored-nights.js';
import type { Season } from '../../league/season.js';
import { prebowledScores } from '../../league/tables/upcoming.js';
import { lineupScoreOf } from '../../match/lineup.js';
import { bowlerHandicapIn, hasBowlerPoints, type Rules } from '../../match/rules.js';
import { emptyPlacesInWords } from '../../match/words.js';
import { handicapOf } from '../../scoring/handicap.js';
import { allOf, countOfPoints, listOf } from '../../text.js';
import { type Note, notes, strongNotes } from '../document.js';
import { handicapFormula } from './rules.js';

const MOST_SUBSTITUTES_LISTED = 40;
const EXAMPLE_AVERAGE = 150;

function stakesOf(forAGame: number, forTheSeries: number, games: number): string {
  const ofGames = forAGame > 0 && `${countOfPoints(forAGame)} for ${games > 1 ? 'each' : 'the'} game`;
  const ofSeries = forTheSeries > 0 && `${countOfPoints(forTheSeries)} for the series`;
  return allOf([ofGames, ofSeries].filter((words) => words !== false));
}

/** The recap has them too. */
export function bowlersPointsInWords({ week: { rules, games } }: MatchResult): string[] {
  const { bowlerGame, bowlerSeries } = rules.points;
  const stakes = stakesOf(bowlerGame, bowlerSeries, games);
  return [
    `Bowlers meet place by place, as they start the night, and the higher score${bowlerHandicapIn(rules) ? ' with handicap' : ''} wins ${stakes}.`,
    emptyPlacesInWords(rules),
  ];
}

function pointsInWords(result: MatchResult): string[] {
  const { rules, games } = result.week;
  const { game, series } = rules.points;
  const ofTeams = `The higher total${rules.handicap ? ' with handicap' : ''} wins ${stakesOf(game, series, games)}.`;
  return [
    ...(game + series > 0 ? [ofTeams] : []),
    ...(hasBowlerPoints(rules) ? bowlersPointsInWords(result) : []),
    'A tie splits a point.',
  ];
}

function vacancyInWords(rules: Rules): string {
  const { pins, handicap } = lineupScoreOf({ kind: 'vacancy' }, 0, rules);
  return `A vacancy scores ${pins} a game${bowlerHandicapIn(rules) ? `, with a handicap of ${handicap}` : ''}.`;
}

function howHandicapsAreFound(rules: Rules): string[] {
  if (!rules.handicap) return [];
  const rule = bowlerHandicapIn(rules);
  return [
    handicapFormula(rules.handicap),
    ...(rule ? [`So an average of ${EXAMPLE_AVERAGE} gets ${handicapOf(EXAMPLE_AVERAGE, rule)}.`] : []),
    "A newcomer's handicap for every game comes from tonight's own average: their pins over their games, with any fraction dropped.",
    "The team's handicap is for the lineup as printed. It changes with a substitute.",
  ];
}

function substitutesInWords({ match, week }: MatchResult, { league, averagesFor }: Season): string | false {
  const rule = bowlerHandicapIn(week.rules);
  const figuresOf = (bowler: Bowler) => {
    const { average } = floored(averagesFor(match)(bowler), bowler, league, week);
    if (average === null) return `${bowler.name} (new)`;
    return `${bowler.name} ${average}${rule ? ` (handicap ${handicapOf(average, rule)})` : ''}`;
  };
  const figures = rosterOf(league, undefined, week.number).map(figuresOf);
  return figures.length > 0 && `Substitutes' averages: ${listOf(figures, MOST_SUBSTITUTES_LISTED)}.`;
}

/** A phone does not show the games' columns. */
const prebowlsInWords = (result: MatchResult, season: Season): string[] =>
  nightsIn([result]).flatMap(({ bowler }) => {
    const scores = (bowler && prebowledScores(season, result.week, bowler)) ?? [];
    const games = scores.flatMap((pins, game) => (pins === null ? [] : `${pins} in game ${game + 1}`));
    return games.length > 0 ? `${bowler?.name} has pre-bowled ${allOf(games)}.` : [];
  });

export function laneNotes(result: MatchResult, season: Season): Note[] {
  const { rules } = result.week;
  const ofVacancy = season.league.singles ? [] : [vacancyInWords(rules)];
  return [
    ...strongNotes([...new Set(prebowlsInWords(result, season))].join(' ')),
    ...notes(
      [...pointsInWords(result), ...ofVacancy].join(' '),
      howHandicapsAreFound(rules).join(' '),
      substitutesInWords(result, season),
    ),
  ];
}
