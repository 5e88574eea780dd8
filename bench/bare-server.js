// The least that could serve a deck: no accounts, no policy, one SQL statement.
import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

const typeDefs = `
  type Query { deck(id: ID!): Deck }
  type Deck { id: ID!, title: String!, cards: Cards! }
  type Cards { nodes: [Card!]! }
  type Card { id: ID!, revision: Int!, position: Float!, front: Face!, back: Face! }
  type Face { text: String, hint: String }`;

async function deck(_root, { id }) {
  const { rows } = await pool.query(
    `SELECT d.title, c.id, c.revision, c.position, "frontText", "frontHint", "backText", "backHint"
     FROM "Deck" d JOIN "Card" c ON c."deckId" = d.id WHERE d.id = $1 ORDER BY position`,
    [id],
  );
  const nodes = rows.map((row) => ({
    ...row,
    front: { text: row.frontText, hint: row.frontHint || null },
    back: { text: row.backText, hint: row.backHint || null },
  }));
  return { id, title: rows[0].title, cards: { nodes } };
}

const apollo = new ApolloServer({ typeDefs, resolvers: { Query: { deck } } });
const { url } = await startStandaloneServer(apollo, { listen: { host: '127.0.0.1', port: 0 } });
console.log(`The bare server is running at ${new URL(url).origin}`);
