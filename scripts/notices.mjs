// The licence notices of the packages whose code esbuild has put into a bundle.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)/i;

/** The browser builds of csv-parse and csv-stringify hold a stand-in for Node's Buffer, with no notice of it. */
const BUFFER = {
  file: /node_modules\/csv-(?:parse|stringify)\/dist\//,
  installed: ['node_modules/ieee754'],
  underMit: [
    ['buffer-es6', 'Feross Aboukhadijeh, and other contributors'],
    ['base64-js', '2014 Jameson Little'],
    ['is-buffer', 'Feross Aboukhadijeh'],
  ],
};

/** For a package that names its licence but has no file with it, the terms come from one that has. */
const STANDARD_TERMS = { MIT: 'node_modules/yargs/LICENSE', ISC: 'node_modules/y18n/LICENSE' };

function standardText(license, holder) {
  if (!STANDARD_TERMS[license]) throw new Error(`there is no text of the licence ${license}, for ${holder}`);
  const text = readFileSync(STANDARD_TERMS[license], 'utf8');
  return `Copyright (c) ${holder}\n\n${text.slice(text.indexOf('Permission')).trim()}`;
}

function filesIn({ metafile }) {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs.flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 ? path : []));
}

export function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const text = texts.length > 0 ? texts.join('\n\n') : standardText(license, author?.name ?? author);
  return `${name} ${version} (${license})\n\n${text}`;
}

const noticesOfBuffer = () => [
  ...BUFFER.installed.map(noticeOf),
  ...BUFFER.underMit.map(([name, holder]) => `${name} (MIT)\n\n${standardText('MIT', holder)}`),
];

/** `results` are those of builds with `metafile: true`. */
export function noticesOf(...results) {
  const files = results.flatMap(filesIn);
  const folders = files.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []);
  const hasBuffer = files.some((path) => BUFFER.file.test(path));
  const notices = new Set([...folders.map(noticeOf), ...(hasBuffer ? noticesOfBuffer() : [])]);
  const preface = 'tenpin includes code from these packages, each under its own licence.';
  return `${[preface, ...[...notices].sort()].join(`\n\n${'='.repeat(72)}\n\n`)}\n`;
}

export const noticesInHtml = (notices) => `<!--\n${notices.replaceAll('-->', '->')}-->\n`;
