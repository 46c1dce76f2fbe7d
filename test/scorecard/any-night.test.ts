import fc from 'fast-check';
import { readResults } from '../../src/index.js';
import { casesOf, naive, seeded } from '../support/naive.js';
import { gamesOf, randomNights } from '../support/night.js';
import { Scorecard } from '../support/scorecard.js';

const holds = (check) => fc.assert(fc.asyncProperty(randomNights, check), seeded(casesOf(100)));

test('Undo gives the night before each action, even after a reload', () =>
  holds(async (pages) => {
    let page = Scorecard.reloaded(pages.at(-1).saved());
    const stepsIn = (each) => JSON.parse(each.saved()).past.length;
    for (const earlier of pages.toReversed()) {
      // An action of many balls is as many steps.
      for (let steps = stepsIn(page) - stepsIn(earlier); steps > 0; steps--) page = page.undo();
      expect(page.night()).toEqual(earlier.night());
    }
  }));

test('Download and Open give the same night, whatever system the page is set to', () =>
  holds(async (pages) => {
    const last = pages.at(-1);
    const { page, ...said } = await Scorecard.open(last.download(), 'current-frame');
    expect(page?.nightInOrder()).toEqual(last.nightInOrder());
    expect(said).toEqual({ messages: '' });
  }));

test('the command gives the scores of the rules, under their game numbers', () =>
  holds(async (pages) => {
    const page = pages.at(-1);
    const games = page.names().flatMap((name) => gamesOf(page).map((game) => [name, game]));
    fc.pre(games.some((game) => page.balls(...game).length > 0 && !page.markedScore(...game)));
    const expected = games.flatMap((game) => {
      const { verdict, score } = naive(page.balls(...game), page.night().scoring);
      return verdict === 'legal' ? [[...game, score]] : [];
    });
    const { players, warnings } = await readResults(page.download(), { partial: true });
    const read = players.flatMap(({ name, games }) =>
      games.flatMap(({ number, score, complete }, at) => (complete ? [[name, number ?? at + 1, score]] : [])),
    );
    expect(read.sort()).toEqual(expected.sort());
    expect(warnings).toEqual([]);
  }));
