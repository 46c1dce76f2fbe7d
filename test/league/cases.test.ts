// Each folder in fixtures/leagues is one rule or one slip. expected.tsv has its right outcome.
import { readFileSync } from 'node:fs';
import { describe as describeProblem } from '../../src/problems.js';
import { leagueIn, load, report, sheetText } from '../support/league.js';

const cases = readFileSync('fixtures/leagues/expected.tsv', 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'));

const filesOf = (name) => leagueIn(`fixtures/leagues/${name}`);

/** A list of objects may have more items than are expected. */
function containing(expected) {
  if (Array.isArray(expected))
    return typeof expected[0] === 'object' ? expect.arrayContaining(expected.map(containing)) : expected;
  if (typeof expected !== 'object' || expected === null) return expected;
  return expect.objectContaining(
    Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, containing(value)])),
  );
}

test.each(cases.filter(([, , outcome]) => /holds|read/.test(outcome)))(
  '%s: %s',
  async (name, command, _, expected) => {
    const [sheet, , week] = command.split(' ');
    expect((await load(...filesOf(name), week && Number(week))).problems).toEqual([]);
    expect((await report(sheet, ...filesOf(name), { week: week && Number(week) })).data).toEqual(
      containing(JSON.parse(expected)),
    );
  },
);

test.each(cases.filter(([, , outcome]) => /says|refused/.test(outcome)))(
  '%s gets a message',
  async (name, _, outcome, words) => {
    const { problems } = await load(...filesOf(name));
    const severity = outcome === 'says' ? 'warning' : 'error';
    const alike = problems.filter((problem) => problem.severity === severity);
    expect(problems[0].severity).toBe(severity);
    expect(alike.map((problem) => describeProblem({ ...problem, excerpt: '' })).join()).toContain(words);
  },
);

test.each(cases.filter(([, , outcome]) => outcome === 'avoids'))(
  '%s does not get a broken remedy',
  async (name, _, __, words) => {
    const [problem] = (await load(...filesOf(name))).problems;
    expect(describeProblem(problem)).not.toContain(words);
  },
);

test.each(cases.filter(([, , outcome]) => outcome === 'messages'))(
  '%s gets one message for each cause',
  async (name, _, __, most) => {
    expect((await load(...filesOf(name))).problems).toHaveLength(Number(most));
  },
);

test.each(cases.filter(([, , outcome]) => outcome === 'omits'))(
  '%s leaves words out',
  async (name, sheet, _, words) => {
    expect(await sheetText(sheet, ...filesOf(name))).not.toContain(words);
  },
);
