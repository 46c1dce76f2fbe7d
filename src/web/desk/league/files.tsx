// The league's files as text, with the problems at their lines.
import { basename } from 'pathe';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PageProblem } from '../../../app/editor/page-problems.js';
import { isFault } from '../../../errors.js';
import { freeName } from '../../../paths.js';
import { decode, inPlaceOf } from '../../../read/text/source.js';
import { lineEndOf } from '../../../text.js';
import { download } from '../../parts/download.js';
import { bytesOf } from '../../parts/files.js';
import { ask } from '../jobs.js';
import { Button, FileButton } from '../parts/controls.js';
import { asChoices, Field } from '../parts/fields.js';
import { Problems } from '../parts/problems.js';
import { change } from '../state/desk.js';
import { withFiles } from '../../../app/editor/work.js';
import { applyFix, carryOut, type LeagueProps, openLeague } from './changes.js';

/** A roster may lie beside a league's folder, but its one file must hold it. */
const OUTSIDE_ROSTER = /^roster: *["']?(?:\.\.|\/|[a-z]:)/im;

async function takeRosterIn([chosen]: File[]): Promise<void> {
  if (!chosen) return;
  const path = freeName(chosen.name, (name) => openLeague().files.has(name));
  const roster = await bytesOf(chosen);
  await carryOut(
    (folder) => ask('fixLeague', { ...folder, edits: [{ set: 'key', keyPath: ['roster'], value: path }] }),
    (work) => withFiles(work, [[path, roster]]),
  );
}

export function Files({ work, view }: Pick<LeagueProps, 'work' | 'view'>) {
  const { file, encoding } = work.settings;
  const [place, setPlace] = useState<{ path: string; line?: number }>({ path: file });
  const box = useRef<HTMLTextAreaElement>(null);
  const path = work.files.has(place.path) ? place.path : file;
  const bytes = work.files.get(path) ?? new Uint8Array();
  const decoded = decode(bytes, encoding);
  const text = isFault(decoded) || decoded.includes('\0') ? undefined : decoded;
  const lines = text?.split(/\r\n?|\n/) ?? [];
  const severityAt = (line: number) =>
    view.problems.find((problem) => problem.file === path && problem.line === line)?.severity;

  useLayoutEffect(() => {
    if (!place.line) return;
    const start = lines.slice(0, place.line - 1).join('\n').length + (place.line > 1 ? 1 : 0);
    box.current?.focus({ preventScroll: true });
    box.current?.setSelectionRange(start, start + (lines[place.line - 1]?.length ?? 0));
    box.current?.previousElementSibling?.children[place.line - 1]?.scrollIntoView({ block: 'center' });
  }, [place]);

  // A box of text has line ends of its own, and the file keeps those that it had.
  const type = (typed: string) =>
    change(
      withFiles(openLeague(), [
        [path, inPlaceOf(bytes, typed.replaceAll('\n', lineEndOf(text ?? '')), encoding)],
      ]),
      `text ${path}`,
    );
  const placeOf = ({ file: its, line }: PageProblem) =>
    its !== undefined &&
    work.files.has(its) && (
      <Button look="quiet" does={() => setPlace({ path: its, line })}>
        {its}
        {line && `, line ${line}`}
      </Button>
    );
  return (
    <>
      <div class="pane-head">
        <h2>Files</h2>
        <Field
          label="File"
          choices={asChoices([...work.files.keys()].sort())}
          value={path}
          onAnswer={(chosen) => setPlace({ path: chosen })}
        />
        <Button does={() => download(basename(path), bytes)}>Download this file</Button>
      </div>
      {!view.league && (
        <p class="note">
          The league cannot be read as it stands, and it is left as it is. If a newer tenpin saved it, open it
          there.
        </p>
      )}
      {!view.league && path === file && OUTSIDE_ROSTER.test(text ?? '') && (
        <p class="note warning">
          The roster lies outside the league's folder.{' '}
          <FileButton onFiles={takeRosterIn}>Choose the roster</FileButton>
        </p>
      )}
      <div class="problem-list">
        <Problems
          problems={view.problems.map((problem) => ({ ...problem, advice: problem.adviceOnText }))}
          placeOf={placeOf}
          onFix={applyFix}
        />
      </div>
      {text === undefined ? (
        <p class="note">This file is not text. It is kept as it is.</p>
      ) : (
        <div class="source">
          <div aria-hidden>
            {lines.map((_, at) => (
              <div class={severityAt(at + 1)}>{at + 1}</div>
            ))}
          </div>
          <textarea
            ref={box}
            aria-label={`Text of ${path}`}
            value={lines.join('\n')}
            rows={lines.length + 1}
            wrap="off"
            spellcheck={false}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </div>
      )}
    </>
  );
}
