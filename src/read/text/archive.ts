// The XML files inside a workbook.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { SaxesParser } from 'saxes';
import { MAX_INPUT_BYTES } from '../limits.js';

const SLICE_BYTES = 65_536;
/** No zip file is packed more tightly than this. */
const HIGHEST_RATIO = 1100;
const XML_FILE = /\.(?:xml|rels)$/i;

interface XmlListener {
  /** An attribute asked for as ":id" may have any prefix. */
  readonly open?: (element: string, attribute: (name: string) => string | undefined) => void;
  /** `text` is what stood just before the closing tag. */
  readonly close?: (element: string, text: string) => void;
  readonly isDone?: () => boolean;
}

export interface Archive {
  /** By `keyOf` their paths. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Its largest files were left packed. */
  readonly isPastLimit: boolean;
}

/** One program writes a space in a path as it is, and another as %20. */
const keyOf = (path: string): string => decodeURI(path).toLowerCase();

/** Throws at a wrong checksum, and at a file that is larger than it says. */
export async function unpack(bytes: Uint8Array): Promise<Archive> {
  // Programs that write a zip file as a stream leave its headers in ways that only a tolerant reader takes.
  const options = { checkSignature: true, strictness: 'tolerant', useWebWorkers: false } as const;
  const reader = new ZipReader(new Uint8ArrayReader(bytes), options);
  const entries = (await reader.getEntries()).filter(({ filename }) => XML_FILE.test(filename));
  const files = new Map<string, Uint8Array>();
  let size = 0;
  for (const entry of entries.sort((a, b) => a.uncompressedSize - b.uncompressedSize)) {
    const key = keyOf(entry.filename);
    const hasFalseSize = entry.uncompressedSize > HIGHEST_RATIO * entry.compressedSize;
    if (entry.directory || files.has(key) || hasFalseSize) throw new RangeError(`${key} is damaged`);
    size += entry.uncompressedSize;
    if (size > MAX_INPUT_BYTES) break;
    files.set(key, await entry.getData(new Uint8ArrayWriter()));
  }
  return { files, isPastLimit: size > MAX_INPUT_BYTES };
}

export const hasFile = ({ files }: Archive, path: string): boolean => files.has(keyOf(path));

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Elements come without their namespace prefix. Throws if the file is missing or is no XML. */
export function readXml({ files }: Archive, path: string, { open, close, isDone }: XmlListener): void {
  const bytes = files.get(keyOf(path));
  if (!bytes) throw new RangeError(`there is no ${path}`);
  let text = '';
  const parser = new SaxesParser();
  parser.on('opentag', ({ name: element, attributes }) => {
    text = '';
    open?.(withoutPrefix(element), (name) => {
      const key = name.startsWith(':') ? Object.keys(attributes).find((each) => each.endsWith(name)) : name;
      return attributes[key ?? name];
    });
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', ({ name }) => close?.(withoutPrefix(name), text));
  const decoder = new TextDecoder();
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    parser.write(decoder.decode(bytes.subarray(at, at + SLICE_BYTES), { stream: true }));
    if (isDone?.()) return;
  }
  parser.close();
}
