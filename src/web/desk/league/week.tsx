// A week: a form for each match, in the order of the lane sheets.
import { useState } from 'preact/hooks';
import type { ChangeCall } from '../../../app/change.js';
import type { WeekView } from '../../../app/league-view.js';
import type { PageProblem } from '../../../app/page-problems.js';
import type { Code } from '../../../errors.js';
import { locate } from '../../../league/files.js';
import type { League, NamedFile } from '../../../league/model.js';
import { isLeague, open } from '../open.js';
import { Button, FileButton } from '../parts/controls.js';
import { Field } from '../parts/fields.js';
import { askForCells, useIncoming } from '../parts/incoming.js';
import { isError } from '../parts/problems.js';
import type { TableWork } from '../table/tables.js';
import { changeFolder, type LeagueProps, Moves } from './changes.js';
import { formsOf, type MatchForm, missingIn } from './forms.js';
import { incomingOf, IncomingScores } from './incoming-scores.js';
import { MatchCard } from './match.js';
import { LeagueProblems } from './problems.js';
import { NoBowling } from './schedule.js';
import { moveOnKey, scoreOf } from './team-form.js';
import { matchInWords, weekChoices } from './words.js';

/** A week that is half typed has these until its last score is in, and its empty boxes say the same. */
const OF_A_GAP: readonly Code[] = ['bad-lineup', 'game-gap', 'empty-file'];

export const isOnlyAGap = ({ code, name, fixes }: PageProblem): boolean =>
  OF_A_GAP.includes(code) && name === undefined && !fixes.some(({ label }) => label === 'It is right');

const isAbout = (problem: PageProblem, form: MatchForm): boolean =>
  form.teams.some(({ team }) => scoreOf(problem, form, team));

function takeOut(path: string, league: League, { week }: WeekView) {
  const others = (files: readonly NamedFile[]) =>
    files.flatMap((file) => (locate(league.file, file.path) === path ? [] : file.path));
  const calls = (['results', 'prebowled'] as const).flatMap((key): ChangeCall[] => {
    const left = others(week[key]);
    return left.length < week[key].length
      ? [['setWeek', week.number, { [key]: left.length > 0 ? left : undefined }]]
      : [];
  });
  return changeFolder({ calls, along: new Map([[path, undefined]]), awaitsScores: true });
}

function Unfinished({ view: { league, bowled, week }, goTo }: Pick<LeagueProps, 'view' | 'goTo'>) {
  const waiting = league?.weeks
    .filter(({ number }) => number !== week?.week.number && bowled.includes(number))
    .flatMap(({ matches }) => matches.filter(({ postponed }) => postponed));
  return waiting?.map((match) => (
    <p class="note">
      {matchInWords(match)} is still to be made up.{' '}
      <Button look="quiet" does={() => goTo('Week', match.week)}>
        Open week {match.week}
      </Button>
    </p>
  ));
}

export function WeekScreen(props: LeagueProps) {
  const { work, view, league, goTo } = props;
  const [incoming, setIncoming] = useState<TableWork>();
  const receive = async (files: File[]) =>
    isLeague(files) ? open(files) : setIncoming(await incomingOf(files, league));
  useIncoming(receive);
  const { week: shown } = view;
  if (!shown)
    return (
      <>
        <LeagueProblems problems={view.problems} league={league} week={league.firstWeek} />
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
        league={league}
        view={shown}
        onEnd={() => setIncoming(undefined)}
      />
    );

  const { number, date, note, position, rollOff } = shown.week;
  const forms = formsOf(work, league, shown);
  const hasGaps = forms.some((form) => missingIn(form).length > 0);
  const problems = view.problems.filter((problem) => !(hasGaps && isOnlyAGap(problem)));
  const brought = shown.paths.filter(
    (path) => !shown.matches.some((match) => match.path === path) && work.files.has(path),
  );
  const isUnbowled = !view.bowled.includes(number) && !shown.rows.some(({ prebowled }) => !prebowled);
  return (
    <div onKeyDown={moveOnKey}>
      <div class="pane-head">
        <h2>
          Week {number} {view.published.includes(number) && <span class="tag">Published</span>}{' '}
          {position && <span class="tag">Position round</span>} {rollOff && <span class="tag">Roll-off</span>}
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
      <p class="hint">Type a score, then Enter. For an absence, type A. {note}</p>
      <Unfinished {...props} />
      <LeagueProblems
        problems={problems.filter((problem) => !forms.some((form) => isAbout(problem, form)))}
        league={league}
        week={number}
      />
      {forms.length === 0 && (
        <p class="note">The standings decide these matches, so they wait for the weeks before.</p>
      )}
      {forms.map((form) => (
        <MatchCard
          key={`${number} ${form.match.match.teams[0]?.number}`}
          form={form}
          checks={work.settings.checks}
          problems={problems.filter((problem) => isAbout(problem, form))}
        />
      ))}
      {brought.map((path) => (
        <p class="hint">
          Some of these scores come from {path}, and are corrected under Files.{' '}
          <Button look="quiet" label={`Take out ${path}`} does={() => takeOut(path, league, shown)}>
            Take it out
          </Button>
        </p>
      ))}
      <div class="foot" id="finish">
        {view.moves.length > 0 && !hasGaps && (
          <details>
            <summary>Published figures will move</summary>
            <Moves moves={view.moves} />
          </details>
        )}
        <Button look="main" does={() => goTo('Finish')}>
          Finish week {number}
        </Button>
      </div>
    </div>
  );
}
