// A week: a form for each match, in the order of the lane sheets.
import { useState } from 'preact/hooks';
import type { MatchForm } from '../../../app/editor/week-form.js';
import type { LeagueProblem } from '../../../app/editor/week-problems.js';
import { isError } from '../../../app/editor/page-problems.js';
import { emptyPlacesInWords, hasBowlerPoints } from '../../../app/editor/terms.js';
import { matchInWords } from '../../../app/editor/words.js';
import type { TableWork } from '../../../app/editor/work.js';
import type { Week } from '../../../league/model.js';
import { isLeague, open } from '../open.js';
import { Button, FileButton } from '../parts/controls.js';
import { Field, Lines } from '../parts/fields.js';
import { askForCells, useIncoming } from '../parts/incoming.js';
import { run } from '../state/commands.js';
import { moveOnKey } from './cursor.js';
import { useWeekForm, whichWeek } from './forms.js';
import { incomingOf, IncomingScores } from './incoming-scores.js';
import { MatchCard } from './match.js';
import { StillToSettle } from './playoffs.js';
import { LeagueProblems, linkToWeek, ToFinishAgain } from './problems.js';
import type { LeagueProps } from './props.js';
import { isBowledFrom, NoBowling } from './schedule.js';
import { weekChoices } from './words.js';

const isAbout = ({ team }: LeagueProblem, { match }: MatchForm): boolean =>
  match.teams.some(({ number }) => number === team);

/** What waits in the other weeks. */
function Waiting({ view, league, goTo }: LeagueProps) {
  const shown = view.week?.week.number ?? 0;
  const toMakeUp = league.weeks
    .filter(({ number }) => number !== shown && view.bowled.includes(number))
    .flatMap(({ matches }) => matches.filter(({ postponed }) => postponed))
    .map((match) => ({ week: match.week, words: `${matchInWords(match)} is still to be made up.` }));
  const toType = view.unfinished
    .filter(({ week }) => week < shown)
    .map(({ week }) => ({
      week,
      words: `Week ${week} still lacks scores, so the averages here may change.`,
    }));
  return [...toType, ...toMakeUp].map((each) => (
    <p class="note">
      {each.words} {linkToWeek(goTo)(each)}
    </p>
  ));
}

function NoMatches({ week, view, league }: LeagueProps & { readonly week: Week }) {
  if (week.number === view.next && view.whyUndrawn) return <StillToSettle view={view} league={league} />;
  if (week.playoff) return <p class="note">This round gets its teams when the week before it is finished.</p>;
  if (week.position)
    return <p class="note">The standings decide these matches, so they wait for the weeks before.</p>;
  return <p class="note">This week has no matches.</p>;
}

export function WeekScreen(props: LeagueProps) {
  const { work, view, league, goTo, isStale } = props;
  const [incoming, setIncoming] = useState<TableWork>();
  const receive = async (files: File[]) =>
    isLeague(files) ? open(files) : setIncoming(await incomingOf(files, league, view.week?.week));
  useIncoming(receive);
  const { form, failure, isStale: isBeingRead } = useWeekForm(work, view.week);
  const { week: shown } = view;
  if (!shown)
    return (
      <>
        <LeagueProblems problems={view.problems} league={league} isStale={isStale} />
        <p>
          {view.problems.some(isError)
            ? 'Put these right, here or under Files.'
            : 'This league has no matches yet. Add them under Schedule.'}
        </p>
      </>
    );
  if (incoming)
    return (
      <IncomingScores
        key={incoming}
        first={incoming}
        work={work}
        league={league}
        view={shown}
        onEnd={() => setIncoming(undefined)}
      />
    );

  const { number, date, note, position, rollOff, playoff, rules } = shown.week;
  const { matches = [], otherFiles = [] } = form ?? {};
  const hasGaps = matches.some(({ missing }) => missing.length > 0);
  const isUnbowled =
    !matches.some(({ teams }) => teams.some(({ hasScores }) => hasScores)) &&
    !isBowledFrom(shown.week, props);
  return (
    <div onKeyDown={moveOnKey} aria-busy={isBeingRead}>
      <div class="pane-head">
        <h2>
          Week {number}{' '}
          {view.published.includes(number) && (
            <span class="tag">{view.moves.length > 0 ? 'Published, and changed since' : 'Published'}</span>
          )}{' '}
          {position && <span class="tag">Position round</span>} {rollOff && <span class="tag">Roll-off</span>}
          {playoff && <span class="tag">{playoff}</span>}
        </h2>
        <Field
          label="Show"
          choices={weekChoices(league)}
          value={String(number)}
          onAnswer={(week) => goTo('Week', Number(week))}
        />
        <p class="buttons">
          <FileButton onFiles={receive}>Scores from a file</FileButton>
          <Button does={() => askForCells(receive)}>Paste cells</Button>
          {date && isUnbowled && !rollOff && <NoBowling date={date} />}
        </p>
      </div>
      <p class="hint">
        Type a score, then Enter. For an absence, type A.{' '}
        {view.published.includes(number) && 'If you correct this week, finish it again.'} {note}
      </p>
      {hasBowlerPoints(rules) && (
        <details class="hint">
          <summary>A dot marks a bowler's point</summary>
          {emptyPlacesInWords(rules)}
        </details>
      )}
      <Waiting {...props} />
      {!view.published.includes(number) && <ToFinishAgain {...props} />}
      {failure && <p class="note error">{failure}</p>}
      <LeagueProblems
        problems={view.problems.filter((problem) => !matches.some((each) => isAbout(problem, each)))}
        league={league}
        isStale={isStale}
        placeOf={linkToWeek(goTo, number)}
      />
      {form && matches.length === 0 && <NoMatches {...props} week={shown.week} />}
      {matches.map((each) => (
        <MatchCard
          key={`${number} ${each.match.teams[0]?.number}`}
          {...{ form: each, view: shown, league, isStale }}
          problems={view.problems.filter((problem) => isAbout(problem, each))}
        />
      ))}
      {otherFiles.map((path) => (
        <p class="hint">
          This week also reads {path}.{' '}
          <Button
            look="quiet"
            label={`Take out ${path}`}
            does={() => run({ kind: 'takeOutFile', ...whichWeek(shown), path })}
          >
            Take it out
          </Button>
        </p>
      ))}
      <div class="foot" id="finish">
        {view.moves.length > 0 && !hasGaps && (
          <details>
            <summary>Published figures will move</summary>
            <Lines lines={view.moves} />
          </details>
        )}
        <Button look="main" does={() => goTo('Finish')}>
          Finish week {number}
        </Button>
      </div>
    </div>
  );
}
