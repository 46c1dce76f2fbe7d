// Who bowls in a match: a substitute or a vacancy, the order, an absence, an injury and a pre-bowl.
import { stringify } from 'csv-stringify/sync';
import type { ChangeCall } from '../../../app/change.js';
import type { Answers } from '../../../app/rule-answers.js';
import { withHolder, withPlacesSwapped, withScores } from '../../../app/week-form.js';
import { alphabet, covers, weekFileName } from '../../../league/model.js';
import { range } from '../../../lists.js';
import { holdersOf } from '../../../match/places.js';
import { nameKey } from '../../../read/names.js';
import { namesIn, notAFormula } from '../../../text.js';
import { asChoices, askUser, type Choices, type FieldSpec } from '../parts/fields.js';
import { freeName } from '../table/tables.js';
import { changeFolder, openLeague } from './changes.js';
import { changeForm, type MatchForm, withForm } from './forms.js';
import { numberIn } from './words.js';

/** No name has a tab in it. */
const NEW = '\tnew';
const NOBODY = '\tnobody';

const placeChoices = ({ teams }: MatchForm): Choices =>
  teams.flatMap(({ team, places }, side) =>
    places.map(
      (place, at) =>
        [`${side} ${at}`, `${holdersOf(place).join(', then ') || 'Vacancy'} (${team.name})`] as const,
    ),
  );

function placeIn({ teams }: MatchForm, answer = '') {
  const [side = 0, place = 0] = answer.split(' ').map(Number);
  const own = teams[side];
  if (!own) throw new Error('Choose a place.');
  return { team: own.team, place };
}

const bowlersIn = ({ teams }: MatchForm) =>
  teams.flatMap(({ team, rows }) => rows.flatMap(({ name, isVacancy }) => (isVacancy ? [] : { name, team })));

function teamOf(form: MatchForm, name: string | undefined) {
  const found = bowlersIn(form).find((each) => each.name === name);
  if (!found) throw new Error('Choose a bowler.');
  return found;
}

const gameField = ({ view }: MatchForm, label: string): FieldSpec => ({
  name: 'game',
  label,
  choices: asChoices(range(view.week.games).map((game) => game + 1)),
});
const bowlerField = (form: MatchForm): FieldSpec => ({
  name: 'bowler',
  label: 'Bowler',
  choices: asChoices(namesIn(bowlersIn(form))),
});

/** Those who are likeliest come first: the substitutes, and these teams' own. */
function whoMayBowl({ league, view, match }: MatchForm): Choices {
  const members = league.memberships.filter((each) => covers(each, view.week.number));
  const rankOf = ({ team }: (typeof members)[number]) =>
    !team ? 0 : match.match.teams.includes(team) ? 1 : 2;
  const sorted = members.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || alphabet.compare(a.bowler.name, b.bowler.name),
  );
  return sorted.map(({ bowler, team }) => [
    bowler.name,
    team ? `${bowler.name} (${team.name})` : bowler.name,
  ]);
}

export function askForSubstitute(form: MatchForm): void {
  const isNew = ({ bowler }: Answers) => bowler === NEW;
  askUser({
    title: 'A substitute',
    fields: [
      { name: 'place', label: 'In the place of', choices: placeChoices(form) },
      gameField(form, 'From game'),
      {
        name: 'bowler',
        label: 'Who bowls',
        choices: [[NEW, 'Somebody new'], [NOBODY, 'Nobody: it is a vacancy'], ...whoMayBowl(form)],
      },
      { name: 'name', label: 'Name', required: true, when: isNew },
      {
        name: 'average',
        label: 'Entering average',
        kind: 'figure',
        hint: 'Empty if they have none',
        when: isNew,
      },
    ],
    action: 'Put them in',
    onAnswers(answers) {
      const { team, place } = placeIn(form, answers.place);
      const typed = isNew(answers) ? answers.name : answers.bowler;
      const known = form.league.bowlers.find((bowler) => nameKey(bowler.name) === nameKey(typed ?? ''));
      const name = typed === NOBODY ? undefined : (known?.name ?? typed);
      const isElsewhere = form.teams.some((own) =>
        own.rows.some((row) => row.name === name && (own.team !== team || row.place !== place)),
      );
      if (isElsewhere) throw new Error(`${name} has another place in this match.`);
      const put = (own: (typeof form.teams)[number]) =>
        withHolder(own, place, Number(answers.game) - 1, name, form.view.week.games);
      if (known || name === undefined) return changeForm(form, team, put);
      const calls: ChangeCall[] = [['addBowler', undefined, { name, average: numberIn(answers.average) }]];
      const { path, mustBeListed } = form.match;
      if (mustBeListed) calls.push(['addResults', form.view.week.number, path]);
      return changeFolder({ calls, awaitsScores: true }, (work) => withForm(work, form, team, put));
    },
  });
}

export function askForOrder(form: MatchForm): void {
  askUser({
    title: 'The order of the lineup',
    fields: [
      { name: 'place', label: 'Bowler', choices: placeChoices(form) },
      {
        name: 'to',
        label: 'Changes places with number',
        choices: asChoices(range(form.league.lineup).map((at) => at + 1)),
      },
    ],
    action: 'Change places',
    onAnswers(answers) {
      const { team, place } = placeIn(form, answers.place);
      changeForm(form, team, (own) =>
        withPlacesSwapped(own, place, Number(answers.to) - 1, form.view.week.games),
      );
    },
  });
}

/** A tablet's pad of figures has no A. */
export function askForAbsence(form: MatchForm): void {
  const isHurt = ({ why }: Answers) => why === 'hurt';
  askUser({
    title: 'Absent or hurt',
    fields: [
      bowlerField(form),
      {
        name: 'why',
        label: 'What happened',
        choices: [
          ['absent', 'Absent from this game on'],
          ['late', 'Missed only this game'],
          ['hurt', 'Hurt in this game, and stopped'],
        ],
      },
      gameField(form, 'Game'),
      {
        name: 'score',
        label: 'The score that the league allows',
        kind: 'figure',
        hint: 'It counts for the team only',
        required: true,
        when: isHurt,
      },
    ],
    action: 'Mark it',
    onAnswers(answers) {
      const { name, team } = teamOf(form, answers.bowler);
      const later = answers.why === 'late' ? [] : range(form.view.week.games).map(() => 'A');
      const texts = [isHurt(answers) ? `i${numberIn(answers.score)}` : 'A', ...later];
      changeForm(form, team, (own) => withScores(own, name, Number(answers.game) - 1, texts));
    },
  });
}

/** In a file of their own, so that the week does not count as begun. */
export function askForPreBowl(form: MatchForm): void {
  const { number, games } = form.view.week;
  const headings = range(games).map((game) => `Game ${game + 1}`);
  askUser({
    title: `A pre-bowl for week ${number}`,
    fields: [
      bowlerField(form),
      ...headings.map((label): FieldSpec => ({ name: label, label, kind: 'figure', required: true })),
    ],
    action: 'Keep the games',
    onAnswers(answers) {
      const { name } = teamOf(form, answers.bowler);
      const isThere = form.view.rows.some((row) => row.name === name && row.scores.some(Boolean));
      if (isThere) throw new Error(`${name} has scores in this week already. Take those out first.`);
      const path = freeName(`prebowled/${weekFileName(number)}.csv`, (each) => openLeague().files.has(each));
      const text = stringify([
        ['Player', ...headings],
        [notAFormula(name), ...headings.map((heading) => numberIn(answers[heading]))],
      ]);
      return changeFolder({ calls: [['preBowl', number, path]], along: new Map([[path, text]]) });
    },
  });
}
