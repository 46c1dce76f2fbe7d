// A sheet as the HTML writer made it: on the screen, on the printer, and as a picture. No script runs in it.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { asText } from '../../../app/editor/work.js';
import { download } from '../../parts/download.js';

/** A link within the sheet would otherwise lead to the desk. What is out of sight is not laid out. */
const IN_A_FRAME =
  '<base href="about:srcdoc"><style>section + section { content-visibility: auto; contain-intrinsic-size: auto 500px; margin: 0 -4px; padding: 0 4px; }</style></head>';

/** Half a laptop's screen has room for the columns that a phone leaves out. */
const forAFrame = (html: string): string =>
  html.replace('(max-width:720px)', '(max-width:560px)').replace('</head>', IN_A_FRAME);

/** Loading a frame anew is slow and loses its place, so a sheet with the same head gets only a new body. */
export function SheetFrame({ html }: { readonly html: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const bodyStart = html.indexOf('</head>');
  const loaded = useMemo(() => html, [html.slice(0, bodyStart)]);
  const shown = useRef(loaded);
  function renewBody() {
    if (shown.current === html) return;
    shown.current = html;
    frame.current?.contentDocument?.body?.replaceWith(
      new DOMParser().parseFromString(html.slice(bodyStart), 'text/html').body,
    );
  }
  function onLoad() {
    shown.current = loaded;
    renewBody();
  }
  useLayoutEffect(renewBody, [html]);
  return (
    <iframe
      ref={frame}
      class="sheet"
      title="The sheet"
      sandbox="allow-same-origin"
      srcdoc={forAFrame(loaded)}
      onLoad={onLoad}
    />
  );
}

/** It stays until the next is needed, since a browser may print after `print` has returned. */
async function offScreen(html: string, width: number): Promise<Window> {
  document.querySelector('.off-screen')?.remove();
  const frame = Object.assign(document.createElement('iframe'), {
    className: 'off-screen',
    inert: true,
    width,
    srcdoc: html,
  });
  frame.setAttribute('sandbox', 'allow-same-origin allow-modals');
  frame.setAttribute('aria-hidden', 'true');
  await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
  if (!frame.contentWindow) throw new Error('The browser would not lay the sheet out.');
  await frame.contentWindow.document.fonts.ready;
  return frame.contentWindow;
}

const PAPER_WIDTH = 800;

export async function print(html: Uint8Array): Promise<void> {
  (await offScreen(asText(html), PAPER_WIDTH)).print();
}

const PHONE_WIDTH = 430;
const PICTURE_WIDTH = 1290;
/** Of a canvas on an iPhone. */
const MOST_PIXELS = 16_000_000;

/** `html` is a report that was made for a picture. */
export async function downloadPicture(name: string, html: Uint8Array): Promise<void> {
  const { document: sheet } = await offScreen(asText(html), PHONE_WIDTH);
  const height = Math.ceil(sheet.body.getBoundingClientRect().height);
  const page = new XMLSerializer().serializeToString(sheet.documentElement);
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="${PHONE_WIDTH}" height="${height}" style="width: auto; display: block"><foreignObject width="100%" height="100%">${page}</foreignObject></svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(drawing)}` });
  await image.decode();

  const scale = Math.min(PICTURE_WIDTH / PHONE_WIDTH, Math.sqrt(MOST_PIXELS / (PHONE_WIDTH * height)));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: PHONE_WIDTH * scale,
    height: height * scale,
  });
  const pen = canvas.getContext('2d');
  if (pen) pen.fillStyle = '#fff';
  pen?.fillRect(0, 0, canvas.width, canvas.height);
  pen?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error('This sheet is too long for a picture. Send the PDF instead.');
  download(`${name}.png`, picture, 'image/png');
}
