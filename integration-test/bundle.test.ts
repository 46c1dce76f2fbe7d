import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { JEFF, SAMPLE, SAMPLE_CLASSIC } from '../test/support/files.js';

const PROGRAM = `
import { Game, readResults, render } from 'tenpin-scoreboard';
globalThis.results = (async () => {
  const game = new Game();
  for (let ball = 0; ball < 12; ball++) game.roll(10);
  const board = await readResults(new TextEncoder().encode(${JSON.stringify(SAMPLE)}));
  const quoted = await readResults('"Smith, ""Jo""",${JEFF}');
  const texts = await Promise.all(['table', 'html', 'csv', 'json'].map((format) => render(board, format, { stats: true })));
  const refusal = await render(board, 'pdf').catch((error) => error.message);
  return [game.score(), await render(board, 'classic'), quoted.players[0].name, texts.every((text) => text.includes('167')), refusal];
})();`;

test('the library bundles for a browser, and runs with nothing of Node', async () => {
  const stdin = { contents: PROGRAM, resolveDir: '.' };
  const { outputFiles } = await build({ stdin, bundle: true, platform: 'browser', write: false });
  const page = { TextDecoder, TextEncoder, console: { warn() {} } };
  runInNewContext(outputFiles[0].text, page);
  expect(await page.results).toEqual([
    300,
    SAMPLE_CLASSIC,
    'Smith, "Jo"',
    true,
    'pdf and xlsx are written only under Node',
  ]);
});
