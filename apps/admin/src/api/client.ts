import type { TadaDocumentNode } from 'gql.tada';
import { getOperationAST, print, type DocumentNode } from 'graphql';
import { languageHeader } from '../language/locale';
import { accountHeader } from './account';
import { readRefusal, tooLargeForProxy, unreachable } from './refusal';
import { sendOnce } from './send-once';

interface Reply {
  ok: boolean;
  body: unknown;
}

async function post(path: string, init: RequestInit): Promise<Reply> {
  const headers = { ...languageHeader(), ...init.headers };
  const response = await fetch(path, { method: 'POST', ...init, headers }).catch(() => null);
  const body: unknown = await response?.json().catch(() => undefined);
  if (response && body !== undefined) return { ok: response.ok, body };
  throw response?.status === 413 ? tooLargeForProxy() : unreachable();
}

const isMutation = (document: DocumentNode): boolean =>
  getOperationAST(document)?.operation === 'mutation';

function postJson(
  path: string,
  body: string,
  headers?: Record<string, string>,
  signal?: AbortSignal,
): Promise<Reply> {
  return post(path, { body, signal, headers: { 'Content-Type': 'application/json', ...headers } });
}

function bodyOf<Body>({ ok, body }: Reply): Body {
  if (ok) return body as Body;
  throw readRefusal(body);
}

function dataOf<Data>(reply: Reply): Data {
  const { data, errors } = bodyOf<{ data?: Data; errors?: unknown }>(reply);
  if (data && !errors) return data;
  throw readRefusal(reply.body);
}

/** For a mutation that does no harm when it is carried out twice. */
export async function repeatableRequest<Data, Variables>(
  document: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Data> {
  const body = JSON.stringify({ query: print(document), variables });
  return dataOf(
    await postJson('/graphql', body, isMutation(document) ? accountHeader() : {}, signal),
  );
}

/**
 * Runs a query or a mutation. Any error in the answer is thrown as an ApiError. A mutation that is
 * sent again before its answer has come is carried out once.
 */
export async function request<Data, Variables>(
  document: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Data> {
  if (!isMutation(document)) return repeatableRequest(document, variables, signal);
  const body = JSON.stringify({ query: print(document), variables });
  return dataOf(
    await sendOnce(body, (key) =>
      postJson('/graphql', body, { ...accountHeader(), 'Idempotency-Key': key }, signal),
    ),
  );
}

/** Calls an account route, such as "sign-in/email". */
export async function authRequest<Answer = unknown>(
  route: string,
  fields: object = {},
  headers?: Record<string, string>,
): Promise<Answer> {
  const body = JSON.stringify(fields);
  return bodyOf(await sendOnce(route + body, () => postJson(`/api/auth/${route}`, body, headers)));
}

/** Only a picture has a URL and a size. */
export interface Upload {
  id: string;
  url?: string;
  width?: number;
  height?: number;
}

export async function uploadFile(file: File, signal?: AbortSignal): Promise<Upload> {
  return bodyOf(
    await post(`/files?name=${encodeURIComponent(file.name)}`, {
      body: file,
      signal,
      headers: { ...accountHeader(), 'Content-Type': 'application/octet-stream' },
    }),
  );
}
