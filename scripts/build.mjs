// Builds dist/: the command, the library for Node and for browsers with its types, the scorecard and the desk.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { buildDesk } from './build-desk.mjs';
import { FOR_BROWSERS, pageOf, standIn } from './for-browsers.mjs';
import { noticesInHtml, noticesOf } from './notices.mjs';
import { STYLES_AS_TEXT } from './styles.mjs';

const require = createRequire(import.meta.url);
const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// These parts of the command are bundles of their own, which the launcher loads on use.
const PARTS = {
  // All the others share this one, so that an error of any bundle is known by its class.
  errors: 'src/errors.ts',
  pdf: 'src/write/pdf.ts',
  workbook: 'src/read/text/workbook.ts',
  binary: 'src/read/text/binary.ts',
  packed: 'src/league/packed.ts',
  'yaml-parser': require.resolve('yaml'),
};

// A bundled package starts much sooner, and need not suit `require`. The rest load on use.
const BUNDLED = [
  'yargs',
  'zod',
  '@exodus/bytes',
  'csv-parse',
  'damerau-levenshtein',
  'file-type',
  '@zip.js/zip.js',
  'saxes',
  'numfmt',
  'cli-table3',
  'string-width',
  'pdfkit',
  'fontkit',
  'bidi-js',
  'pathe',
  '@noble/hashes',
  'dequal',
  'yaml',
];

rmSync('dist', { recursive: true, force: true });

const command = await build({
  metafile: true,
  entryPoints: { command: 'src/cli/bin.ts', ...PARTS },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  minify: true,
  lineLimit: 200,
  platform: 'node',
  target: 'node20.19',
  format: 'cjs',
  supported: { 'dynamic-import': false },
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  plugins: [
    STYLES_AS_TEXT,
    {
      name: 'parts',
      setup({ onResolve }) {
        onResolve({ filter: /^yaml$/ }, () => ({ path: './yaml-parser.js', external: true }));
        onResolve({ filter: /^\..*\/errors\.js$/ }, ({ importer }) =>
          importer.includes('node_modules') ? undefined : { path: './errors.js', external: true },
        );
        onResolve(
          { filter: new RegExp(`^\\..*/(?:${Object.keys(PARTS).join('|')})\\.js$`) },
          ({ path, kind }) =>
            kind === 'dynamic-import' ? { path: `./${basename(path)}`, external: true } : undefined,
        );
      },
    },
  ],
  // yargs's ES module build wraps its help in mid-word.
  alias: { yargs: require.resolve('yargs/yargs') },
  define: { VERSION: JSON.stringify(version), 'import.meta.url': '__url' },
  banner: {
    js: '(function (module, require, __filename, __dirname, __url) {"use strict"; var { exports } = module;',
  },
  footer: { js: '})' },
  logLevel: 'error',
});
// esbuild escapes all but regular expressions, and Node reads a file sooner if it is all ASCII.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
for (const path of Object.keys(command.metafile.outputs))
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\u0080-\uffff]/g, escaped));
copyFileSync('scripts/launcher.cjs', 'dist/tenpin.cjs');
chmodSync('dist/tenpin.cjs', 0o755);
// A package of fontkit's reads this from beside its code.
copyFileSync(
  createRequire(require.resolve('fontkit')).resolve('unicode-properties/data.trie'),
  'dist/data.trie',
);

// A real run compiles what most runs need, and the launcher starts from that.
for (const line of [
  'fixtures/sample.tsv',
  'fixtures/scoreboards/league-night.csv -f pdf',
  'league check fixtures/season/league.yaml',
]) {
  const warmUp = `
    process.argv = [process.execPath, 'tenpin', ...'${line}'.split(' ')];
    const scripts = require('./dist/tenpin.cjs');
    process.on('exit', () => {
      for (const [cachePath, script] of scripts)
        if (!fs.existsSync(cachePath)) fs.writeFileSync(cachePath, script.createCachedData());
    });`;
  execFileSync(process.execPath, ['--eval', warmUp]);
}

await build({
  entryPoints: ['src/index.ts'],
  outdir: 'dist/lib',
  bundle: true,
  splitting: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  packages: 'external',
  plugins: [STYLES_AS_TEXT],
});

const browserLibrary = await build({
  ...FOR_BROWSERS,
  metafile: true,
  entryPoints: ['src/index.ts'],
  outdir: 'dist/browser',
  splitting: true,
  minifyWhitespace: true,
  format: 'esm',
  plugins: [STYLES_AS_TEXT, standIn(/^\.\/(?:pdf|xlsx)\.js$/, 'needs-node.js')],
});

const scorecard = await pageOf('src/web/scorecard', [
  standIn(/^\.\/(?:workbook|binary)\.js$/, 'text-only.js'),
]);
writeFileSync('dist/scorecard.html', scorecard.html + noticesInHtml(noticesOf(scorecard)));

await build({
  ...FOR_BROWSERS,
  entryPoints: ['src/web/scorecard/worker.ts'],
  outfile: 'dist/scorecard-worker.js',
});

const desk = await buildDesk();
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesOf(command, browserLibrary, scorecard, ...desk));

execFileSync(
  process.execPath,
  [require.resolve('typescript/bin/tsc'), '--project', 'scripts/tsconfig.types.json'],
  { stdio: 'inherit' },
);
