import compression from 'compression';
import express, { type Express, type Request, type Response, type Router } from 'express';
import { authRoutes } from '../accounts/auth-routes';
import { fileRoutes } from '../files/file-routes';
import { graphqlRoutes } from '../graphql/graphql-routes';
import { jobDownloadRoutes } from '../jobs/download-routes';
import { calibrationRoutes } from '../printers/calibration-routes';
import type { Services } from '../services';
import { exportRoutes } from '../transfer/export-routes';
import { adminSite, inlineScriptHashes } from './admin-site';
import { answerError } from './answer-error';
import { healthRoute } from './health-route';
import { logRequests } from './request-log';
import { refuseOtherOrigins } from './same-origin';
import { securityHeaders } from './security-headers';

/** Compression would hold a subscription's events back. */
function isWorthCompressing(request: Request, response: Response): boolean {
  return request.path !== '/graphql/stream' && compression.filter(request, response);
}

/** `address` is where people reach this server. */
export async function createApp(
  services: Services,
  address: string,
  controlRoutes: Router,
): Promise<Express> {
  const { settings, pool, log } = services;
  return (
    express()
      .set('trust proxy', settings.TRUST_PROXY)
      // Hashing each answer would serve nobody: files and pictures set their own tags.
      .disable('etag')
      .use(
        logRequests(log),
        securityHeaders(settings),
        refuseOtherOrigins(settings),
        compression({ filter: isWorthCompressing }),
      )
      .use(await graphqlRoutes(services))
      .use(await authRoutes(services, address))
      .use(fileRoutes(services))
      .use(exportRoutes(services))
      .use(jobDownloadRoutes(services))
      .use(calibrationRoutes(services))
      .use(healthRoute(pool), controlRoutes)
      .use(securityHeaders(settings, inlineScriptHashes()), adminSite())
      .use(answerError)
  );
}
