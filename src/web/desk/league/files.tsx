// The league's files as text, with the problems at their lines.
import { basename } from 'pathe';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { textOfFile } from '../../../app/editor/file-text.js';
import type { PageProblem } from '../../../app/editor/page-problems.js';
import { download } from '../../parts/download.js';
import { bytesOf } from '../../parts/files.js';
import { Button, FileButton } from '../parts/controls.js';
import { asChoices, Field } from '../parts/fields.js';
import { Problems } from '../parts/problems.js';
import { run } from '../state/commands.js';
import { sayWhyNot, screen } from '../state/screen.js';
import { applyFix } from './problems.js';
import type { LeagueProps } from './props.js';

/** A roster may lie beside a league's folder, but its one file must hold it. */
const OUTSIDE_ROSTER = /^roster: *["']?(?:\.\.|\/|[a-z]:)/im;

async function takeRosterIn([chosen]: File[]): Promise<void> {
  if (chosen) await run({ kind: 'takeRosterIn', name: chosen.name, bytes: await bytesOf(chosen) });
}

export function Files({ work, view, isStale }: Pick<LeagueProps, 'work' | 'view' | 'isStale'>) {
  const { file } = work.settings;
  const [place, setPlace] = useState<{ path: string; line?: number }>({ path: file });
  const { revealed } = screen;
  useLayoutEffect(() => {
    if (revealed?.file) setPlace({ path: revealed.file });
  }, [revealed]);
  const box = useRef<HTMLTextAreaElement>(null);
  const path = work.files.has(place.path) ? place.path : file;
  const bytes = work.files.get(path) ?? new Uint8Array();
  const text = textOfFile(work, path);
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

  const type = (typed: string) => void run({ kind: 'fileText', file: path, text: typed }).catch(sayWhyNot);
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
          problems={view.problems.map((problem) => ({ ...problem, ...problem.onText }))}
          placeOf={placeOf}
          isStale={isStale}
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
