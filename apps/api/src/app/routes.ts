import compression from 'compression';
import express, { type Express, type Request, type Response, type Router } from 'express';
import { linkRoutes } from '../features/links/link-routes';
import { jobDownloadRoutes, jobFileSender } from '../features/printing/jobs/download-routes';
import { calibrationRoutes } from '../features/printing/printers/calibration-routes';
import { authRoutes } from '../features/sign-in/auth-routes';
import { exportRoutes } from '../features/transfer/export-routes';
import { fileRoutes } from '../features/uploads/file-routes';
import type { Services } from '../platform/context/services';
import { graphqlRoutes } from '../platform/graphql/graphql-routes';
import { adminSite } from '../platform/http/admin-site';
import { answerError } from '../platform/http/answer-error';
import { chooseLanguage } from '../platform/context/choose-language';
import { healthRoute } from '../platform/http/health-route';
import { logRequests } from '../platform/http/request-log';
import { refuseOtherOrigins } from '../platform/http/same-origin';
import { securityHeaders } from '../platform/http/security-headers';
import { schema } from './schema';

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
  const { settings, pool, log, catalogue } = services;
  const sendJobFile = jobFileSender(services);
  return (
    express()
      .set('trust proxy', settings.TRUST_PROXY)
      // Hashing each answer would serve nobody: files and pictures set their own tags.
      .disable('etag')
      .use(
        logRequests(log),
        chooseLanguage(catalogue),
        securityHeaders(settings),
        refuseOtherOrigins(settings),
        compression({ filter: isWorthCompressing }),
      )
      .use(await graphqlRoutes(services, schema))
      .use(await authRoutes(services, address))
      .use(fileRoutes(services))
      .use(exportRoutes(services))
      .use(jobDownloadRoutes(services, sendJobFile))
      .use(linkRoutes(services, sendJobFile))
      .use(calibrationRoutes(services))
      .use(healthRoute(pool), controlRoutes)
      .use(adminSite(settings))
      .use(answerError)
  );
}
