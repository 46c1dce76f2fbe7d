// What the desk says of a league's faults, where the command's words speak of its files.
import type { Fault } from '../../../errors.js';
import { ALL_RULES } from '../../../league/rules/index.js';
import { PERFECT_GAME } from '../../../scoring/frames.js';
import { keyInWords, quote } from '../../../text.js';
import type { LeagueTopic, TopicWithFacts } from '../../../topics.js';
import { OF_A_LEAGUE, OF_THE_RULES } from '../controls.js';
import type { Words, WordsFor } from './words.js';

const {
  teams,
  schedule,
  rules,
  files,
  more,
  change,
  takeOutWeek,
  substitute,
  order,
  makeUp,
  postpone,
  forfeit,
} = OF_A_LEAGUE;

export const UNDER_FILES = `It can be put right under "${files}".`;
const toChangeWeek = (what: string) => `Under "${schedule}", press "${change}" beside the week, and ${what}.`;
const IF_NOT_BOWLED = `If a match was not bowled, press "${postpone}" or "${forfeit}" below it.`;

export const LEAGUE_WORDS: Record<LeagueTopic, WordsFor> = {
  leagueText: { advice: UNDER_FILES },
  noLeague: { replacesHint: true },
  rosterHeadings: { advice: 'Head the column of bowlers Player, and the column of teams Team.' },
  rosterText: { advice: 'If that is not meant, correct the list of teams and bowlers.' },
  nameTaken: { advice: 'Give each a name of its own.' },
  formerNameTaken: {
    advice: 'Earlier weeks may have that name, so choose one that differs, if only by an initial.',
  },
  leavesBeforeJoining: { advice: 'Choose a later week for leaving, or an earlier one for joining.' },
  noDivision: { advice: `Under "${teams}", press "${more}" beside the team, and give it one.` },
  oddAverage: {
    advice: `If the entering average is wrong, correct it under "${teams}", or empty it for a bowler who has none.`,
  },
  unknownName: ({ meant }) => ({ advice: meant && `Did you mean ${meant}?` }),
  noTeam: {},
  wrongBowler: {
    advice: `If somebody else bowled those games, press "${substitute}" and put them in that place.`,
  },
  lineupOrder: { advice: `If the bowlers met in another order, press "${order}".` },
  shortLineup: { advice: `The choice holds for the whole league, and can be changed under "${rules}".` },
  listedAsAbsent: { advice: `The week has a list of its absentees. ${UNDER_FILES}` },
  missingScores: { advice: `Type the scores in, or A for a game that was missed. ${IF_NOT_BOWLED}` },
  copiedWeek: { advice: "If they are not this week's, type the right ones over them." },
  twoFilesOfScores: {
    advice: "The week's files are listed below its matches. Take the wrong one out there.",
  },
  skippedWeek: { advice: `Type its scores in. ${IF_NOT_BOWLED}` },
  teamInNoMatch: { advice: `Give it its matches under "${schedule}".` },
  otherPairs: { advice: toChangeWeek('correct its matches if they are wrong') },
  unpairedRound: { advice: toChangeWeek('give its matches') },
  outdatedPairs: {
    message: 'the standings now give other pairs for the position round than its lanes have',
    advice: `${toChangeWeek('give the matches that are to be bowled')} Then print its lane sheets again.`,
  },
  needlessRollOff: {
    advice: `Check the scores. If the roll-off is not to decide, press "${takeOutWeek}" under "${schedule}".`,
  },
  rollOffWithNoClaim: { advice: 'As it stands, the team with the most pins of all is the champion.' },
  oddDate: { advice: toChangeWeek('correct its date if that is wrong') },
  dayOfMakeUp: { advice: `Press "${makeUp}" below the match, and give the day on which it was bowled.` },
  anotherLeaguesSite: {},
  publishedWeekLost: { advice: 'If that is not meant, put the scores back.' },
  lineupTooSmall: (fault) => ({
    message: `${labelOf(fault)} is more than "${OF_THE_RULES.lineup}"`,
    advice: 'Give the fewest bowlers with whom a team may bowl.',
  }),
  needsPercent: { message: `a handicap needs a figure under "${OF_THE_RULES.percent}"` },
  needsBasis: { message: `a handicap needs a figure under "${OF_THE_RULES.basis}"` },
  basisOfATeam: {
    message: `a basis over ${PERFECT_GAME} is a whole team's`,
    advice: `Choose each team under "${OF_THE_RULES.by}", or give one bowler's basis.`,
  },
};

const TYPED_BOXES = ALL_RULES.flatMap(({ boxes }) => boxes).filter(({ kind }) => kind !== 'tick');

/** By the keys of the league file. */
const LABELS = new Map([
  ...Object.entries(OF_THE_RULES),
  ...TYPED_BOXES.flatMap(({ name, keys = [name], label }) => keys.map((key) => [key, label] as const)),
]);
const NOT_AMONG_THE_RULES: readonly unknown[] = ['teams', 'substitutes'];

/** A rule by the words beside its box, and any other value by plain words. */
function labelOf({ keyPath = [] }: Fault): string {
  const key = keyPath.findLast((step) => typeof step === 'string') ?? 'value';
  const isOfAWeek = keyPath[0] === 'weeks' && !keyPath.includes('rules');
  const label = isOfAWeek || NOT_AMONG_THE_RULES.includes(keyPath[0]) ? undefined : LABELS.get(key);
  return label ? `"${label}"` : `the ${keyInWords(key)}`;
}

export function wordsWithFacts(topic: TopicWithFacts, fault: Fault): Words {
  switch (topic.id) {
    case 'badValue': {
      const wrong = topic.typed === undefined ? 'is missing' : `cannot be ${quote(topic.typed)}`;
      return { message: `${topic.heading ?? labelOf(fault)} ${wrong}`, advice: `It ${topic.must}.` };
    }
    case 'shareLeft':
      return {
        message: `${labelOf(fault)} takes ${topic.percent}% off an average, which leaves only ${100 - topic.percent}% of it`,
      };
    case 'scoresWithNoMatch':
      return {
        message: `${topic.team} has scores in week ${topic.week}, but no match`,
        advice: `A team can drop out only from a later week. To give it a match, press "${change}" beside the week under "${schedule}".`,
      };
    case 'scoresClash':
      return {
        message: `${topic.bowler} has two entries for one game`,
        advice: `Take the wrong one out. ${UNDER_FILES}`,
      };
    case 'gameTooMany':
      return { message: `${topic.bowler} has a game too many: a night has ${topic.games}` };
    case 'rollOffOutOfOrder':
      return {
        message: `by its date, the roll-off of week ${topic.week} belongs in another place among the weeks`,
        advice: toChangeWeek('correct its date if that is wrong'),
      };
  }
}
