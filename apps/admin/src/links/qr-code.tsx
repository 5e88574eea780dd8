import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import { texts } from './texts';

/** Scanners need this many empty modules round a code. */
const QUIET_ZONE = 4;
const PIXELS_OF_MODULE = 16;

function drawCode(url: string): { size: number; path: string } {
  const { size, data } = encode(url, { ecc: 'M', border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: modules.join('') };
}

/** Black on white in dark mode too, since some scanners read nothing else. */
export function QrCode({ url, className }: { url: string; className?: string }): ReactNode {
  const { size, path } = useMemo(() => drawCode(url), [url]);
  return (
    <svg
      role="img"
      aria-label={texts.qrCode()}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

/** As a PNG, which every class platform and slide program takes. */
export function saveQrCode(url: string, name: string): void {
  const { size, path } = drawCode(url);
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = size * PIXELS_OF_MODULE;
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.scale(PIXELS_OF_MODULE, PIXELS_OF_MODULE);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = '#000';
  pen.fill(new Path2D(path));
  Object.assign(document.createElement('a'), {
    href: canvas.toDataURL(),
    download: `${name}.png`,
  }).click();
}
