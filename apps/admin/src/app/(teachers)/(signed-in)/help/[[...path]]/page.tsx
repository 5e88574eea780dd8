import type { ReactNode } from 'react';
import { HelpScreen } from '@/help/help-screen';
import { GUIDE, pagesLinkedFrom, readManual, toHtml } from '@/help/manual';

interface Params {
  path?: string[];
}

const furtherPages = (): string[] => pagesLinkedFrom(readManual(GUIDE));

export function generateStaticParams(): Params[] {
  return [{ path: [] }, ...furtherPages().map((page) => ({ path: [page] }))];
}

export default async function HelpPage({
  params,
}: {
  params: Promise<Params>;
}): Promise<ReactNode> {
  const page = (await params).path?.[0] ?? GUIDE;
  return <HelpScreen html={toHtml(readManual(page), furtherPages())} isGuide={page === GUIDE} />;
}
