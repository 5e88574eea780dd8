import type { TadaDocumentNode } from 'gql.tada';
import { print, type GraphQLFormattedError } from 'graphql';
import { ApiError, UNREACHABLE } from './api-error';

/** Emits "lapsed" whenever the API answers that nobody is signed in. */
export const signInEvents = new EventTarget();

interface Refusal {
  message?: string;
  code?: string;
  extensions?: Record<string, unknown>;
}

function refuse({ message, extensions, code = String(extensions?.code) }: Refusal): never {
  if (code === 'UNAUTHENTICATED') signInEvents.dispatchEvent(new Event('lapsed'));
  throw new ApiError(message ?? 'Something went wrong. Please try again.', code, extensions);
}

async function post<Answer>(
  path: string,
  init: RequestInit,
): Promise<{ ok: boolean; answer: Answer }> {
  try {
    const response = await fetch(path, { method: 'POST', ...init });
    return { ok: response.ok, answer: (await response.json()) as Answer };
  } catch {
    throw new ApiError('Deckwright cannot be reached. Check your connection.', UNREACHABLE);
  }
}

function json(body: unknown, headers?: Record<string, string>): RequestInit {
  return {
    body: JSON.stringify(body),
    headers: { 'Content-Type': 'application/json', ...headers },
  };
}

/** Runs a query or a mutation. Any error in the answer is thrown as an ApiError. */
export async function request<Data, Variables>(
  document: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Data> {
  const { answer } = await post<{ data?: Data; errors?: GraphQLFormattedError[]; error?: Refusal }>(
    '/graphql',
    {
      ...json({ query: print(document), variables }),
      signal,
    },
  );
  if (answer.errors || !answer.data) refuse(answer.errors?.[0] ?? answer.error ?? {});
  return answer.data;
}

/** Calls an account route, such as "sign-in/email". */
export async function authRequest<Answer = unknown>(
  route: string,
  body: object = {},
  headers?: Record<string, string>,
): Promise<Answer> {
  const { ok, answer } = await post<Answer & Refusal>(`/api/auth/${route}`, json(body, headers));
  return ok ? answer : refuse(answer);
}

/** Only a picture has a URL and a size. */
export interface Upload {
  id: string;
  url?: string;
  width?: number;
  height?: number;
}

export async function uploadFile(file: File): Promise<Upload> {
  const { answer } = await post<Upload & { error?: Refusal }>(
    `/files?name=${encodeURIComponent(file.name)}`,
    {
      body: file,
      headers: { 'Content-Type': 'application/octet-stream' },
    },
  );
  return answer.error ? refuse(answer.error) : answer;
}
