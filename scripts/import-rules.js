// The order of the code. `npm run imports` holds it.

/** Each may use only those before it. */
const FEATURES = [
  'access',
  'users',
  'warnings',
  'uploads',
  'drafts',
  'schools',
  'collections',
  'decks',
  'cards',
  'history',
  'editing',
  'following',
  'live',
  'formulas',
  'finding-pictures',
  'printing',
  'links',
  'board',
  'transfer',
  'sign-in',
  'accounts',
  'operators',
  'backups',
  'upkeep',
];

/** The other workspaces that each may use.  */
const WORKSPACES = {
  'packages/deck': [],
  'packages/layout': ['deck'],
  'packages/formats': ['deck'],
  'packages/games': ['deck', 'layout'],
  'packages/render': ['deck', 'layout'],
  'apps/admin': ['deck'],
  'apps/api': ['deck', 'layout', 'formats', 'games', 'render'],
};

const API = '^apps/api/src';
const oneOf = (names) => `(${names.join('|')})`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export const ruleSet = {
  forbidden: [
    rule('ring-of-files', {}, { circular: true }),

    rule('unresolved', {}, { couldNotResolve: true, path: '^(\\.|@/|@deckwright/)' }),

    ...Object.entries(WORKSPACES).map(([workspace, allowed]) =>
      rule(
        'order-of-workspaces',
        { path: `^${workspace}/` },
        {
          path: '^(apps|packages)/',
          pathNot: `^${oneOf([workspace, ...allowed.map((name) => `packages/${name}`)])}/`,
        },
      ),
    ),
    rule(
      'database-outside-api',
      { pathNot: '^apps/api/' },
      { path: '(^|node_modules/)(@types/)?(@prisma|pg|@electric-sql)(/|$)' },
    ),

    rule('order-of-layers', { path: `${API}/platform/` }, { path: `${API}/(features|app)/` }),
    rule('order-of-layers', { path: `${API}/features/` }, { path: `${API}/app/` }),
    ...FEATURES.map((feature, index) =>
      rule(
        'order-of-features',
        { path: `${API}/features/${feature}/` },
        {
          path: `${API}/features/`,
          pathNot: `${API}/features/${oneOf(FEATURES.slice(0, index + 1))}/`,
        },
      ),
    ),
    rule(
      'outside-the-order',
      { path: API, pathNot: `${API}/(app|platform|features/${oneOf(FEATURES)})/` },
      {},
    ),
  ],
};
