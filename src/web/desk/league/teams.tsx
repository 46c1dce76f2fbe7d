// Teams and bowlers: their names, their averages, and their coming and going.
import { OF_A_LEAGUE } from '../../../app/editor/controls.js';
import { LANDMARK } from '../../../app/editor/landmarks.js';
import { type Answers, CARRIED_WORDS } from '../../../app/editor/rule-answers.js';
import { bowlersTyped, doubtAboutCommas } from '../../../app/editor/typed-roster.js';
import type { Keys } from '../../../league/edit/listing.js';
import type { Membership, Team } from '../../../league/model.js';
import { namesIn } from '../../../text.js';
import { Box, Button } from '../parts/controls.js';
import { asChoices, askUser, type FieldSpec } from '../parts/fields.js';
import { run } from '../state/commands.js';
import type { LeagueProps } from './props.js';
import { COMMAS_FIELD } from './start-bowlers.js';
import { figureTyped, weekChoices } from './words.js';

const BOWLER_DETAILS: FieldSpec[] = [
  { name: 'group', label: 'Group, for its own highs', example: 'women' },
  { name: 'id', label: 'Member number' },
  { name: 'pins', label: 'Pins before the first week here', kind: 'figure' },
  { name: 'games', label: 'Games before the first week here', kind: 'figure' },
];

const TEAM_DETAILS: FieldSpec[] = [
  { name: 'division', label: 'Division' },
  { name: 'won', label: 'Points won before the first week here', kind: 'figure' },
  { name: 'lost', label: 'Points lost', kind: 'figure' },
  { name: 'pins', label: CARRIED_WORDS.pins, kind: 'figure' },
  { name: 'scratchPins', label: CARRIED_WORDS.scratchPins, kind: 'figure' },
];

const asAnswers = (values: Record<string, string | number | undefined>): Answers =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value || '')]));

const changedIn = (fields: readonly FieldSpec[], before: Answers, now: Answers): Keys =>
  Object.fromEntries(
    fields.flatMap(({ name, kind }) =>
      (now[name] ?? '') === (before[name] ?? '')
        ? []
        : [[name, kind === 'figure' ? figureTyped(now[name]) : now[name] || undefined]],
    ),
  );

const isAmong =
  (...wanted: string[]) =>
  ({ what = '' }: Answers) =>
    wanted.includes(what);
const only = (what: string, fields: readonly FieldSpec[]) =>
  fields.map((field) => ({ ...field, when: isAmong(what) }));

const dueWeek = ({ view, league }: LeagueProps) => String(view.due ?? league.firstWeek);

function askAboutBowler({ bowler, to }: Membership, props: LeagueProps): void {
  const { name, group, id, carried } = bowler;
  const details = asAnswers({ group, id, pins: carried.pins, games: carried.games });
  askUser({
    title: name,
    fields: [
      {
        name: 'what',
        label: 'What happens',
        choices: [
          isFinite(to) ? ['stays', 'They stay after all'] : ['leaves', 'They leave'],
          ['moves', 'They change teams'],
          ['rerated', 'They are re-rated'],
          ['details', 'Their details change'],
          ['mistake', 'They were listed by mistake'],
        ],
      },
      {
        name: 'team',
        label: 'To',
        choices: [...asChoices(namesIn(props.league.teams)), ['', 'The substitutes']],
        when: isAmong('moves'),
      },
      {
        name: 'average',
        label: 'New average',
        kind: 'figure',
        hint: 'Empty takes a re-rating back',
        when: isAmong('rerated'),
      },
      {
        name: 'week',
        label: 'From',
        choices: weekChoices(props.league),
        when: isAmong('leaves', 'moves', 'rerated'),
      },
      ...only('details', BOWLER_DETAILS),
    ],
    answers: { ...details, week: dueWeek(props) },
    action: 'Change it',
    onAnswers(answers) {
      const { what, team, average } = answers;
      const from = Number(answers.week);
      if (what === 'stays') return run({ kind: 'bowlerLeaves', bowler: name });
      if (what === 'leaves') return run({ kind: 'bowlerLeaves', bowler: name, from });
      if (what === 'moves') return run({ kind: 'transfer', bowler: name, to: team || undefined, from });
      if (what === 'rerated')
        return run({ kind: 'rerate', bowler: name, from, average: figureTyped(average) });
      if (what === 'mistake') return run({ kind: 'removeBowler', bowler: name });
      return run({
        kind: 'bowlerDetails',
        bowler: name,
        details: changedIn(BOWLER_DETAILS, details, answers),
      });
    },
  });
}

function askAboutTeam({ name, division, carried, left }: Team, props: LeagueProps): void {
  const details = asAnswers({ division, ...carried });
  askUser({
    title: name,
    fields: [
      {
        name: 'what',
        label: 'What happens',
        choices: [
          isFinite(left) ? ['stays', 'It stays after all'] : ['leaves', 'It drops out'],
          ['details', 'Its details change'],
          ['mistake', 'It was listed by mistake'],
        ],
      },
      {
        name: 'week',
        label: 'From',
        choices: weekChoices(props.league),
        hint: 'Its matches become byes',
        when: isAmong('leaves'),
      },
      ...only('details', TEAM_DETAILS),
    ],
    answers: { ...details, week: dueWeek(props) },
    action: 'Change it',
    onAnswers(answers) {
      const { what, week } = answers;
      if (what === 'stays') return run({ kind: 'teamLeaves', team: name });
      if (what === 'leaves') return run({ kind: 'teamLeaves', team: name, from: Number(week) });
      if (what === 'mistake') return run({ kind: 'removeTeam', team: name });
      return run({ kind: 'teamDetails', team: name, details: changedIn(TEAM_DETAILS, details, answers) });
    },
  });
}

function askForBowler(team: Team | undefined, props: LeagueProps): void {
  askUser({
    title: team ? `A new bowler for ${team.name}` : 'A new substitute',
    fields: [
      { name: 'name', label: 'Name', required: true },
      { name: 'average', label: 'Entering average', kind: 'figure', hint: 'Empty if they have none' },
      { name: 'week', label: 'From', choices: weekChoices(props.league), when: () => team !== undefined },
    ],
    answers: { week: dueWeek(props) },
    action: 'Add them',
    onAnswers: ({ name = '', average, week }) =>
      run({ kind: 'addBowler', name, average: figureTyped(average), team: team?.name, from: Number(week) }),
  });
}

function askForTeam(props: LeagueProps): void {
  askUser({
    title: 'A new team',
    intro: 'It meets whichever team has the bye. If there are no byes, give it matches under Schedule.',
    fields: [
      { name: 'name', label: 'Name', required: true },
      { name: 'week', label: 'From', choices: weekChoices(props.league) },
      {
        name: 'bowlers',
        label: 'Bowlers, one to a line',
        kind: 'lines',
        example: 'Hal 142\nIvy',
        required: true,
      },
      {
        ...COMMAS_FIELD,
        required: true,
        when: ({ bowlers = '' }) => doubtAboutCommas(bowlers) !== undefined,
      },
    ],
    answers: { week: dueWeek(props) },
    action: 'Add it',
    onAnswers: ({ name = '', week, bowlers = '', commas }) =>
      run({ kind: 'addTeam', name, from: Number(week), bowlers: bowlersTyped(bowlers, commas) }),
  });
}

const stayOf = (from: number, to: number): string =>
  [from > 1 && `from week ${from}`, isFinite(to) && `to week ${to}`].filter(Boolean).join(' ');

function TeamCard({ team, ...props }: LeagueProps & { readonly team?: Team }) {
  const { league, view } = props;
  const members = league.memberships.filter((each) => each.team === team);
  return (
    <section
      class="card team"
      aria-label={team?.name ?? 'Substitutes'}
      data-landmark={LANDMARK.team(team?.number)}
    >
      <div class="card-head">
        <h3>{team?.number ?? 'Substitutes'}</h3>
        {team && (
          <Box
            label={`Name of team ${team.number}`}
            value={team.name}
            onChange={(name) => run({ kind: 'renameTeam', team: team.name, name })}
          />
        )}
        {team && (
          <Button
            look="quiet"
            label={`More about the team ${team.name}`}
            does={() => askAboutTeam(team, props)}
          >
            {OF_A_LEAGUE.more}
          </Button>
        )}
      </div>
      {team && stayOf(team.joined, team.left) && (
        <p class="hint">In the league {stayOf(team.joined, team.left)}</p>
      )}
      {members.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">Bowler</th>
              <th scope="col">Entering</th>
              <th scope="col">Now</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {members.map((member) => {
              const { name, enteringAverage } = member.bowler;
              return (
                <tr>
                  <td>
                    <Box
                      label={`Name of ${name}`}
                      value={name}
                      onChange={(newName) => run({ kind: 'renameBowler', bowler: name, name: newName })}
                    />
                    <small class="hint">
                      {stayOf(member.stated.joined ?? 1, member.stated.left ?? Infinity)}
                    </small>
                  </td>
                  <td>
                    <Box
                      isFigure
                      label={`Entering average of ${name}`}
                      value={String(enteringAverage ?? '')}
                      onChange={async (average) =>
                        run({ kind: 'enteringAverage', bowler: name, average: figureTyped(average) })
                      }
                    />
                  </td>
                  <td>{view.averages.get(name)}</td>
                  <td>
                    <Button
                      look="quiet"
                      label={`More about ${name}`}
                      does={() => askAboutBowler(member, props)}
                    >
                      {OF_A_LEAGUE.more}
                    </Button>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      <Button look="quiet" does={() => askForBowler(team, props)}>
        {team ? 'Add a bowler' : 'Add a substitute'}
      </Button>
    </section>
  );
}

export function Teams(props: LeagueProps) {
  return (
    <>
      <div class="pane-head">
        <h2>Teams</h2>
        <Button does={() => askForTeam(props)}>Add a team</Button>
      </div>
      <p class="hint">To rename a team or a bowler, type over the name. Their record stays with them.</p>
      <div class="team-cards">
        {[...props.league.teams, undefined].map((team) => (
          <TeamCard key={team?.number ?? 0} team={team} {...props} />
        ))}
      </div>
    </>
  );
}
