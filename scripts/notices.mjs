// The licence notices of the packages whose code esbuild has put into a bundle.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)/i;

function foldersIn({ metafile }) {
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs.flatMap(
    ([path, { bytesInOutput }]) => (bytesInOutput > 0 && PACKAGE_FOLDER.exec(path)?.[0]) || [],
  );
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const instead = `Copyright (c) ${author?.name ?? author}. The package names its licence, but has no file with its text.`;
  return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : [instead])].join('\n\n');
}

/** `results` are those of builds with `metafile: true`. */
export function noticesOf(...results) {
  const notices = new Set(results.flatMap(foldersIn).map(noticeOf));
  const preface = 'tenpin includes code from these packages, each under its own licence.';
  return `${[preface, ...[...notices].sort()].join(`\n\n${'='.repeat(72)}\n\n`)}\n`;
}
