// Chooses a format, and writes a sheet in it.
import { extname } from 'node:path';
import type { SheetRequest, Shell } from '../app/outcome.js';
import { UsageError } from '../errors.js';
import { fontFromDisk } from '../write/fonts.node.js';
import { FORMAT_NAMES, type FormatName, FORMATS } from '../write/formats.js';
import type { Chunks, Paper } from '../write/writer.js';
import { isFile, writeOutput } from './streams.js';
import { EXIT, say, showProgress, wantsColor } from './terminal.js';

export interface SheetArguments {
  readonly format?: FormatName;
  readonly output?: string;
  readonly paper?: Paper;
  readonly title?: string;
  readonly strict?: boolean;
}

const MOST_WARNINGS = 50;

/** A warning under --strict, found only once writing has begun. */
export class StrictWarning extends Error {}

/** Kinds of file that tenpin does not write, and that text under such a name would only pretend to be. */
const FOREIGN_EXTENSION =
  /^\.(?:png|jpe?g|gif|bmp|tiff?|webp|heic|svg|docx?|rtf|od[tsp]|xls[bm]?|pptx?|numbers|pages|zip)$/;

const extensionOf = (path = ''): string => extname(path).toLowerCase();

export const formatNamedBy = (path: string | undefined): FormatName | undefined =>
  FORMAT_NAMES.find((name) => FORMATS[name].extensions.includes(extensionOf(path)));

/** For a command that writes only plain text. */
export function refuseUnlessText(output: string | undefined): void {
  const format = formatNamedBy(output);
  if (FOREIGN_EXTENSION.test(extensionOf(output)) || (format && FORMATS[format].output === 'bytes'))
    throw new UsageError(`this writes plain text, which ${output} would not be; name a .txt file`);
}

export function chooseFormat({ format, output }: SheetArguments, allowed: FormatName[], usual?: FormatName) {
  if (!format && FOREIGN_EXTENSION.test(extensionOf(output))) {
    const extensions = allowed.flatMap((name) => FORMATS[name].extensions.slice(0, 1));
    throw new UsageError(
      `tenpin writes no ${extensionOf(output)} files; name one that ends in ${extensions.join(', ')} or .txt`,
    );
  }
  const onTerminal = !isFile(output) && process.stdout.isTTY;
  const asText = onTerminal || !allowed.includes('classic') ? 'table' : 'classic';
  const chosen = format ?? formatNamedBy(output) ?? usual ?? asText;
  if (!allowed.includes(chosen))
    throw new UsageError(`this command writes ${allowed.join(', ')}, but not ${chosen}`);
  if (onTerminal && FORMATS[chosen].output === 'bytes') {
    throw new UsageError(`${chosen} cannot be shown on a terminal; add --output sheet.${chosen}`);
  }
  return chosen;
}

function warner({ strict }: SheetArguments): (message: string) => void {
  const said = new Set<string>();
  return (message) => {
    if (strict) throw new StrictWarning(message);
    if (said.size < MOST_WARNINGS && !said.has(message)) say('warning', message);
    said.add(message);
  };
}

export const shellFor = (args: SheetArguments): Shell => ({
  readFont: fontFromDisk,
  warn: warner(args),
  onProgress: showProgress,
});

export const sheetRequestOf = (
  format: FormatName,
  { output, paper, title }: SheetArguments,
): SheetRequest => ({
  format,
  paper,
  title,
  color: !isFile(output) && wantsColor(process.stdout),
});

export async function writeSheet(
  chunks: Chunks,
  format: FormatName,
  { output, strict }: SheetArguments,
): Promise<number> {
  // A PDF may warn as it is drawn, and what has gone down a pipe cannot be taken back.
  await writeOutput(output, strict && format === 'pdf' && !isFile(output) ? [...chunks] : chunks);
  return EXIT.done;
}
