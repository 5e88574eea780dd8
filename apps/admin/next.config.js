import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';

process.env.NEXT_TELEMETRY_DISABLED = '1';

const apiPaths = ['graphql', 'api', 'files', 'pictures', 'downloads', 'links'];

const common = {
  trailingSlash: true,
  // Otherwise `next dev` writes files of instructions into the source tree.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // `npm run typecheck` checks types; a school's first start should not wait for that.
  typescript: { ignoreBuildErrors: true },
};

/** In development Next serves the app and passes the API's paths on; otherwise the API serves both. */
const development = {
  ...common,
  skipTrailingSlashRedirect: true,
  // Compression would hold back the events of a subscription.
  compress: false,
  rewrites: async () =>
    apiPaths.map((path) => ({
      source: `/${path}/:rest*`,
      destination: `${process.env.API_URL ?? 'http://127.0.0.1:3000'}/${path}/:rest*`,
    })),
};

export default function configure(phase) {
  return phase === PHASE_DEVELOPMENT_SERVER ? development : { ...common, output: 'export' };
}
