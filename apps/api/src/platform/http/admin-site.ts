import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import express, { Router } from 'express';
import { paths } from '../paths';
import type { Settings } from '../settings';
import { compressedFiles } from './compressed-files';
import { securityHeaders } from './security-headers';

/** The CSP sources that let an exported page run its own inline scripts, and no others. */
function inlineScriptHashes(page: string): string[] {
  const html = readFileSync(join(paths.adminSite, page), 'utf8');
  return [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)]
    .flatMap(([, script]) => script || [])
    .map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
}

export function adminSite(settings: Settings): Router {
  const router = Router();
  // In development, Next serves the pages itself.
  if (!existsSync(paths.adminSite)) return router;

  // A policy for each page: one for them all would be more than nginx takes in headers.
  const pages = readdirSync(paths.adminSite, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html'))
    .map((file) => `/${file.replaceAll('\\', '/')}`);
  for (const page of pages) {
    const addresses = [page, page.replace(/index\.html$/, '')];
    router.get(addresses, securityHeaders(settings, inlineScriptHashes(page)));
  }

  const hashedFiles = join(paths.adminSite, '_next/static');
  return router
    .use(
      '/_next/static',
      compressedFiles(hashedFiles),
      express.static(hashedFiles, { immutable: true, maxAge: '1y' }),
    )
    .use(express.static(paths.adminSite))
    .get(
      '/*path',
      securityHeaders(settings, inlineScriptHashes('404.html')),
      (_request, response) => response.status(404).sendFile('404.html', { root: paths.adminSite }),
    );
}
