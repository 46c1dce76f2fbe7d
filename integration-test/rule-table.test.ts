// A rule is declared once, and the compiler sees that nothing is left out of its row.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

const TABLE = resolve('src/league/rules/table.ts');
const MODEL = resolve('src/league/model.ts');
const { options } = ts.parseJsonConfigFileContent(
  ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
  ts.sys,
  '.',
);
const host = ts.createCompilerHost(options);
const parsed = new Map();

/** The errors in the table, with one text of a file replaced. */
function errorsWith(file, from, to) {
  const text = readFileSync(file, 'utf8');
  expect(text).toMatch(from);
  function getSourceFile(name, version) {
    if (resolve(name) === file) return ts.createSourceFile(name, text.replace(from, to), version);
    if (!parsed.has(name)) parsed.set(name, host.getSourceFile(name, version));
    return parsed.get(name);
  }
  const program = ts.createProgram([TABLE], options, { ...host, getSourceFile });
  const errors = program.getSemanticDiagnostics(program.getSourceFile(TABLE));
  return errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' ')).join('\n');
}

test('the table compiles as it is', () => {
  expect(errorsWith(TABLE, 'RULES', 'RULES')).toBe('');
});

test.each([
  ['a row', MODEL, 'readonly maxDrop?: number;', '$& readonly dues?: number;', 'dues'],
  ['boxes in the form', TABLE, /boxes: \[\{ name: 'scoring'.*/, '', 'boxes'],
  ['text for a new league file', TABLE, /inFile: \(scoring.*/, '', 'inFile'],
  ['words for a sheet', TABLE, /inWords: \(pins: number\).*/, '', 'inWords'],
])('a rule without %s does not compile', (_, file, from, to, lacking) => {
  expect(errorsWith(file, from, to)).toMatch(new RegExp(`Property '${lacking}' is missing`));
});
