import { qrCodeOf } from '@deckwright/deck';
import { useMemo, type ReactNode } from 'react';
import { texts } from './texts';

const PIXELS_OF_MODULE = 16;

/** Black on white in dark mode too, since some scanners read nothing else. */
export function QrCode({ url, className }: { url: string; className?: string }): ReactNode {
  const { size, path } = useMemo(() => qrCodeOf(url), [url]);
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
  const { size, path } = qrCodeOf(url);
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
