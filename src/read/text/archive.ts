// The XML files inside a workbook.
import {
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { SaxesParser } from 'saxes';
import { sum } from '../../lists.js';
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

/** One program writes a space in a path as it is, and another as %20. */
const keyOf = (path: string): string => decodeURI(path).toLowerCase();

/** A file is unpacked only once it is needed, since most of a season's workbook is other weeks. */
export class Archive {
  /** Both by `keyOf` their paths. */
  readonly #packed = new Map<string, FileEntry>();
  readonly #unpacked = new Map<string, Uint8Array>();
  #sizeUnpacked = 0;

  static async open(bytes: Uint8Array): Promise<Archive> {
    // Programs that write a zip file as a stream leave its headers in ways that only a tolerant reader takes.
    const options = { checkSignature: true, strictness: 'tolerant', useWebWorkers: false } as const;
    const entries = await new ZipReader(new Uint8ArrayReader(bytes), options).getEntries();
    const archive = new Archive();
    for (const entry of entries.filter(({ filename }) => XML_FILE.test(filename))) {
      const key = keyOf(entry.filename);
      const hasFalseSize = entry.uncompressedSize > HIGHEST_RATIO * entry.compressedSize;
      if (entry.directory || archive.#packed.has(key) || hasFalseSize)
        throw new RangeError(`${key} is damaged`);
      archive.#packed.set(key, entry);
    }
    return archive;
  }

  /** Its largest files may then be left packed. */
  get isPastLimit(): boolean {
    return sum(Array.from(this.#packed.values(), (entry) => entry.uncompressedSize)) > MAX_INPUT_BYTES;
  }

  has(path: string): boolean {
    return this.#packed.has(keyOf(path));
  }

  /** Throws at a wrong checksum, and at a file that is larger than it says. */
  async unpack(paths: readonly string[]): Promise<void> {
    const entries = paths.flatMap((path) => this.#packed.get(keyOf(path)) ?? []);
    for (const entry of entries.sort((a, b) => a.uncompressedSize - b.uncompressedSize)) {
      this.#sizeUnpacked += entry.uncompressedSize;
      if (this.#sizeUnpacked > MAX_INPUT_BYTES) return;
      this.#unpacked.set(keyOf(entry.filename), await entry.getData(new Uint8ArrayWriter()));
    }
  }

  /** Throws unless it has been unpacked. */
  bytesOf(path: string): Uint8Array {
    const bytes = this.#unpacked.get(keyOf(path));
    if (!bytes) throw new RangeError(`there is no ${path}`);
    return bytes;
  }
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Elements come without their namespace prefix. Throws if the file is missing or is no XML. */
export function readXml(archive: Archive, path: string, { open, close, isDone }: XmlListener): void {
  const bytes = archive.bytesOf(path);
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
