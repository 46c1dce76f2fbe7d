// One match of a week: its teams' forms, its problems, and what can happen to it.
import { useMemo, useState } from 'preact/hooks';
import { OF_A_LEAGUE } from '../../../app/editor/controls.js';
import { LANDMARK } from '../../../app/editor/landmarks.js';
import { dayInWords, matchInWords } from '../../../app/editor/words.js';
import { stakeOf } from '../../../app/editor/terms.js';
import type { MatchForm } from '../../../app/editor/week-form.js';
import type { LeagueProblem } from '../../../app/editor/week-problems.js';
import type { Match } from '../../../league/model.js';
import { pointsText } from '../../../text.js';
import { Button } from '../parts/controls.js';
import { askForAbsence, askForOrder, askForPreBowl, askForSubstitute } from './lineup-dialogs.js';
import {
  askForForfeit,
  askForMakeUp,
  askForRuling,
  bowlOnItsOwnNight,
  type MatchInWeek,
  postpone,
} from './match-dialogs.js';
import { LeagueProblems } from './problems.js';
import { TeamTable } from './team-form.js';

function factsOf(match: Match): string[] {
  const { postponed, bowled, forfeit, points, note } = match;
  const facts = [
    stakeOf(match),
    postponed && 'Postponed',
    bowled && `Bowled on ${dayInWords(bowled)}`,
    forfeit && `Forfeited by ${forfeit.name}`,
    points && `Ruled ${points.map(pointsText).join(' to ')}`,
    note,
  ];
  return facts.filter((fact) => typeof fact === 'string');
}

interface MatchProps extends MatchInWeek {
  readonly problems: readonly LeagueProblem[];
  /** The problems are those of a moment ago. */
  readonly isStale: boolean;
}

/** A large league has twenty of these, and a key changes one. */
export function MatchCard(props: MatchProps) {
  const { form, view, problems, isStale } = props;
  const shown = useMemo(
    () => JSON.stringify([form.teams, form.result, form.remarks, factsOf(form.match)]),
    [form],
  );
  return useMemo(() => <DrawnMatch {...props} />, [view, shown, problems.length > 0 && isStale]);
}

/** A problem is about a score for as long as that stands in its box. */
function stillStands({ team, box }: LeagueProblem, { teams }: MatchForm): boolean {
  const { nights = [], totals = [] } = teams.find(({ number }) => number === team) ?? {};
  if (!box) return true;
  if (box.place === undefined) return totals[box.game]?.onPaper === box.text;
  return nights.some(({ place, boxes }) => place === box.place && boxes[box.game]?.text === box.text);
}

function Notes({ match, teams, remarks }: MatchForm) {
  const unreadFile = teams.find((team) => team.unreadFile)?.unreadFile;
  const forfeitHasScores = teams.some(({ name }) => name === match.forfeit?.name);
  return (
    <>
      {unreadFile && (
        <p class="note">
          Nothing can be typed here while {unreadFile} cannot be read. Put that right, or take it out below.
        </p>
      )}
      {match.postponed && !match.points && teams.length > 0 && !match.forfeit && (
        <p class="hint">
          These scores count for nothing yet. Press Make-up when the match has been finished.
        </p>
      )}
      {remarks.map((remark) => (
        <p class="note">
          {remark} Such a game is forfeited, and counts only for the averages. See "A legal lineup" under "
          {OF_A_LEAGUE.rules}".
        </p>
      ))}
      {forfeitHasScores && (
        <p class="hint">The scores of {match.forfeit?.name} count only for the bowlers' own averages.</p>
      )}
    </>
  );
}

function DrawnMatch(props: MatchProps) {
  const { form, league, view, isStale } = props;
  const { match, teams, result } = form;
  const [typingIn, setTypingIn] = useState<string>();
  // The 1 and the 17 on the way to 170 are no slips.
  const isBeingTyped = ({ team = 0, box }: LeagueProblem) =>
    box !== undefined && LANDMARK.box({ ...box, team }) === typingIn;
  const problems = props.problems.filter((problem) => stillStands(problem, form) && !isBeingTyped(problem));
  const isOnAnotherDay = Boolean(match.postponed ?? match.bowled);
  const quietButton = (label: string, does: (of: MatchInWeek) => unknown) => (
    <Button key={label} look="quiet" does={() => does(props)}>
      {label}
    </Button>
  );
  return (
    <section
      class="card match"
      aria-label={matchInWords(match)}
      data-landmark={match.teams.map(({ number }) => LANDMARK.match(number)).join(' ')}
    >
      <div class="card-head">
        <h3>
          {match.lanes && <small>Lanes {match.lanes}</small>} {matchInWords(match)}
        </h3>
        {factsOf(match).map((fact) => (
          <span class="tag">{fact}</span>
        ))}
        {result && <b class="result">{result}</b>}
      </div>
      <Notes {...form} />
      <div class="teams">
        {teams.map((team) => (
          <TeamTable key={team.number} form={team} view={view} problems={problems} onTyping={setTypingIn} />
        ))}
      </div>
      <LeagueProblems problems={problems} league={league} isStale={isStale} />
      <p class="buttons">
        {teams.length > 0 && (
          <>
            <Button does={() => askForSubstitute(props)}>{OF_A_LEAGUE.substitute}</Button>
            {quietButton('Absent or hurt', askForAbsence)}
            {quietButton('Pre-bowl', askForPreBowl)}
            {league.lineup > 1 && quietButton(OF_A_LEAGUE.order, askForOrder)}
          </>
        )}
        {isOnAnotherDay && (
          <Button look={match.postponed ? undefined : 'quiet'} does={() => askForMakeUp(props)}>
            {OF_A_LEAGUE.makeUp}
          </Button>
        )}
        {!match.postponed && quietButton(OF_A_LEAGUE.postpone, postpone)}
        {isOnAnotherDay && quietButton('Bowled on its own night', bowlOnItsOwnNight)}
        {quietButton(OF_A_LEAGUE.forfeit, askForForfeit)}
        {quietButton('Ruling', askForRuling)}
      </p>
    </section>
  );
}
