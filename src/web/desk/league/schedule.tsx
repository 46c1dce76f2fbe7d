// The schedule: the weeks and their dates, nights with no bowling, the segments, roll-offs and playoffs.
import { OF_A_LEAGUE } from '../../../app/editor/controls.js';
import { LANDMARK } from '../../../app/editor/landmarks.js';
import { hasPlayoffs } from '../../../app/editor/terms.js';
import type { LeagueProblem } from '../../../app/editor/week-problems.js';
import { dayInWords, matchInWords, stakeInWords } from '../../../app/editor/words.js';
import type { Week } from '../../../league/model.js';
import { Button } from '../parts/controls.js';
import { run } from '../state/commands.js';
import { say } from '../state/screen.js';
import { askAboutStakes, askForPlayoffs, StillToSettle } from './playoffs.js';
import { LeagueProblems } from './problems.js';
import type { LeagueProps } from './props.js';
import {
  askAboutSeason,
  askAboutWeek,
  askForGrid,
  askForRollOff,
  askForWeek,
  askToTakeOutWeek,
} from './schedule-dialogs.js';

const DRAWN_FROM = {
  standings: "the top of the season's standings",
  winners: 'the winners',
  'semi-finals': 'the semi-finals',
};

export function NoBowling({ date }: { readonly date: string }) {
  async function skip() {
    if (await run({ kind: 'noBowling', date }))
      say(
        `There is no bowling on ${dayInWords(date)}. That week and all after it have moved on by one night.`,
      );
  }
  return (
    <Button label={`No bowling on ${dayInWords(date)}`} does={skip}>
      No bowling
    </Button>
  );
}

/** "No bowling" on it would move the date of a week that has been bowled. */
export const isBowledFrom = (
  { date = '' }: Week,
  { view, league }: Pick<LeagueProps, 'view' | 'league'>,
): boolean => league.weeks.some((week) => view.bowled.includes(week.number) && (week.date ?? '') >= date);

async function bowlAfterAll(date: string): Promise<void> {
  if (await run({ kind: 'bowlAfterAll', date }))
    say(
      `There is bowling on ${dayInWords(date)} after all. Each week from then on takes the night before its own.`,
    );
}

const isAboutTheCalendar = ({ keyPath = [] }: LeagueProblem): boolean =>
  keyPath[0] === 'skip' || (keyPath[0] === 'weeks' && keyPath.length === 2);

function matchesInWords({ matches, playoff, draw }: Week): string {
  if (draw && matches.length === 0) return `From ${DRAWN_FROM[draw]}`;
  const inWords = matches.map((match) => {
    const remarks = [playoff && stakeInWords(match).toLowerCase(), match.postponed && 'postponed'].filter(
      Boolean,
    );
    return matchInWords(match) + (remarks.length > 0 ? ` (${remarks.join(', ')})` : '');
  });
  return inWords.join(' · ');
}

export function Schedule(props: LeagueProps) {
  const { league, view, goTo } = props;
  const skippedBefore = (week: Week, at: number) =>
    league.skip.filter((date) => date < (week.date ?? '') && date > (league.weeks[at - 1]?.date ?? ''));
  const tagsOf = (week: Week) =>
    [
      league.segments.find(({ from }) => from === week.number)?.name,
      week.position && 'Position round',
      week.rollOff && 'Roll-off',
      week.playoff,
      week.note,
    ].filter(Boolean);
  return (
    <>
      <div class="pane-head">
        <h2>Schedule</h2>
        <p class="buttons">
          <Button does={() => askAboutSeason(league)}>Dates and segments</Button>
          <Button does={() => askForGrid(props)}>Use the centre's schedule</Button>
          <Button does={() => askForRollOff(league, { after: view.bowled.at(-1) })}>Add a roll-off</Button>
          {!hasPlayoffs(league) && <Button does={() => askForPlayoffs(league)}>Add playoffs</Button>}
        </p>
      </div>
      <StillToSettle view={view} league={league} />
      <LeagueProblems
        problems={view.problems.filter(isAboutTheCalendar)}
        league={league}
        isStale={props.isStale}
      />
      <p class="hint">
        The teams' numbers: {league.teams.map(({ number, name }) => `${number}\u00a0${name}`).join(' · ')}
      </p>
      <ol class="card weeks">
        {league.weeks.map((week, at) => (
          <>
            {skippedBefore(week, at).map((date) => (
              <li class="skipped">
                <span />
                <span>{dayInWords(date)}</span>
                <i>No bowling</i>
                <p class="buttons">
                  <Button
                    look="quiet"
                    label={`Bowl on ${dayInWords(date)} after all`}
                    does={() => bowlAfterAll(date)}
                  >
                    Bowl after all
                  </Button>
                </p>
              </li>
            ))}
            <li
              class={week.number === view.due ? 'due' : undefined}
              data-landmark={LANDMARK.week(week.number)}
            >
              <Button look="quiet" does={() => goTo('Week', week.number)}>
                Week {week.number}
              </Button>
              <span>{week.date && dayInWords(week.date)}</span>
              <span>
                {tagsOf(week).map((tag) => (
                  <span class="tag">{tag}</span>
                ))}{' '}
                {matchesInWords(week)}
              </span>
              <p class="buttons">
                {week.date && !week.rollOff && !isBowledFrom(week, props) && <NoBowling date={week.date} />}
                {week.playoff && week.matches.length > 0 && (
                  <Button
                    look="quiet"
                    label={`At stake in week ${week.number}`}
                    does={() => askAboutStakes(week, league)}
                  >
                    At stake
                  </Button>
                )}
                <Button
                  look="quiet"
                  label={`Change week ${week.number}`}
                  does={() => askAboutWeek(week, league)}
                >
                  {OF_A_LEAGUE.change}
                </Button>
              </p>
            </li>
          </>
        ))}
      </ol>
      <p class="buttons">
        <Button does={() => askForWeek(league)}>Add a week</Button>
        <Button does={() => askToTakeOutWeek(league)}>{OF_A_LEAGUE.takeOutWeek}</Button>
      </p>
    </>
  );
}
