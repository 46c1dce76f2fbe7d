// A league's problems, with their fixes, and the ways to settle a name that the league does not know.
import type { ComponentChildren } from 'preact';
import { byName } from '../../../app/editor/terms.js';
import type { LeagueProblem } from '../../../app/editor/week-problems.js';
import { digestOfFiles } from '../../../app/editor/work.js';
import type { League } from '../../../league/model.js';
import type { Fix } from '../../../suggestions.js';
import { namesIn } from '../../../text.js';
import { Button } from '../parts/controls.js';
import { asChoices, askUser } from '../parts/fields.js';
import { Problems } from '../parts/problems.js';
import { run } from '../state/commands.js';
import { desk } from '../state/desk.js';
import type { LeagueProps } from './props.js';

/** Its button is disabled while its problem is stale, so the files are those in which that was found. */
export const applyFix = (fix: Fix, { week }: LeagueProblem) =>
  run({ kind: 'fix', ...fix, week, madeOn: digestOfFiles(desk.copy?.work.files ?? new Map()) });

function askWhoItIs(name: string, league: League, meant?: string): void {
  askUser({
    title: `Who is ${name}?`,
    intro: 'The league will know them by this name too, from now on.',
    fields: [
      { name: 'bowler', label: 'The same as', choices: asChoices(namesIn(league.bowlers.toSorted(byName))) },
    ],
    answers: meant === undefined ? undefined : { bowler: meant },
    action: 'That is who',
    onAnswers: ({ bowler = '' }) => run({ kind: 'alsoKnownAs', bowler, name }),
  });
}

function askForTeam(name: string, league: League, week: number): void {
  askUser({
    title: `For whom did ${name} bowl in week ${week}?`,
    fields: [{ name: 'team', label: 'Team', choices: asChoices(namesIn(league.teams)) }],
    action: 'That is the team',
    onAnswers: ({ team = '' }) => run({ kind: 'bowledFor', week, bowler: name, team }),
  });
}

interface LeagueProblemsProps {
  readonly problems: readonly LeagueProblem[];
  readonly league: League;
  readonly isStale: boolean;
  /** Leads to the week of a problem that is not on this screen. */
  readonly placeOf?: (problem: LeagueProblem) => ComponentChildren;
}

export function LeagueProblems({ problems, league, ...more }: LeagueProblemsProps) {
  function aboutName({ name, code, meant, week = league.firstWeek }: LeagueProblem) {
    if (name === undefined) return null;
    if (code !== 'unknown-bowler')
      return <Button does={() => askForTeam(name, league, week)}>Choose their team</Button>;
    return (
      <>
        <Button does={() => run({ kind: 'addBowler', name })}>Add {name} as a substitute</Button>
        <Button does={() => askWhoItIs(name, league, meant)}>It is another of our bowlers</Button>
      </>
    );
  }
  return <Problems {...more} problems={problems} onFix={applyFix} moreButtons={aboutName} />;
}

/** The button to a problem's week, unless that is the one that is shown. */
export const linkToWeek =
  (goTo: LeagueProps['goTo'], shown?: number) =>
  ({ week }: { readonly week?: number }) =>
    week !== undefined &&
    week !== shown && (
      <Button look="quiet" does={() => goTo('Week', week)}>
        Open week {week}
      </Button>
    );

/** A correction reaches the site only by Finish, which also says what must be printed again. */
export function ToFinishAgain({ view, goTo }: LeagueProps) {
  const week = view.published.at(-1);
  if (week === undefined || view.moves.length === 0) return null;
  return (
    <p class="note warning">
      Figures have changed since they were published. Finishing says what has moved, and gives the new site.{' '}
      <Button look="quiet" does={() => goTo('Finish', week)}>
        Finish week {week} again
      </Button>
    </p>
  );
}
