import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import express, { Router } from 'express';
import { paths } from '../paths';
import { compressedFiles } from './compressed-files';

/** The CSP sources that let the exported pages run their own inline scripts, and no others. */
export function inlineScriptHashes(): string[] {
  // In development, Next serves the pages itself.
  if (!existsSync(paths.adminSite)) return [];
  const scripts = readdirSync(paths.adminSite, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html'))
    .map((file) => readFileSync(join(paths.adminSite, file), 'utf8'))
    .flatMap((page) => [...page.matchAll(/<script[^>]*>(.*?)<\/script>/gs)])
    .flatMap(([, script]) => script || []);
  return [...new Set(scripts)].map(
    (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
}

export function adminSite(): Router {
  const hashedFiles = join(paths.adminSite, '_next/static');
  return Router()
    .use(
      '/_next/static',
      compressedFiles(hashedFiles),
      express.static(hashedFiles, { immutable: true, maxAge: '1y' }),
    )
    .use(express.static(paths.adminSite))
    .get('/*path', (_request, response) =>
      response.status(404).sendFile('404.html', { root: paths.adminSite }),
    );
}
