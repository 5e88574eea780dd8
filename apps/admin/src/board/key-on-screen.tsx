import { keepPreviousData } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { Button, LinkButton } from '@/ui/button';
import { LoadingOrError } from '@/ui/states';
import { Switch } from '@/ui/switch';
import styles from './key-on-screen.module.css';
import { NoPrint } from './no-print';
import { Stage } from './stage';
import { texts } from './texts';

const KeyToShow = graphql(`
  query KeyToShow($id: ID!) {
    generationJob(id: $id) {
      title
      seed
      deckId
      keyUrl
      preview {
        keyPageCount
      }
    }
  }
`);

const KeyPage = graphql(`
  query KeyPage($id: ID!, $page: Int!) {
    generationJob(id: $id) {
      preview {
        keyPageSvg(page: $page)
      }
    }
  }
`);

const KEPT = { staleTime: 'static', gcTime: 60_000 } as const;
/** Of a screenful. The rest stays in view, so that no line is only ever seen cut. */
const STEP = 0.85;

export function KeyOnScreen({ id }: { id: string }): ReactNode {
  const query = useApiQuery(KeyToShow, { id }, { staleTime: Infinity });
  const print = query.data?.generationJob;
  if (!print?.keyUrl) return <NoPrint query={query} />;
  return <Pages {...{ id, print }} url={print.keyUrl} count={print.preview.keyPageCount} />;
}

interface PagesProps {
  id: string;
  print: { title: string; seed: string; deckId: string | null };
  url: string;
  count: number;
}

/** A page is as wide as the screen, so forward goes down it before it goes to the next. */
function Pages({ id, print, url, count }: PagesProps): ReactNode {
  const [{ page, fromEnd }, open] = useState({ page: 1, fromEnd: false });
  const [isWhole, setWhole] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const { data, error, refetch, isPlaceholderData } = useApiQuery(
    KeyPage,
    { id, page },
    { ...KEPT, placeholderData: keepPreviousData },
  );
  useApiQuery(KeyPage, { id, page: page + 1 }, { ...KEPT, enabled: !!data && page < count });
  const svg = data?.generationJob?.preview.keyPageSvg;
  // As an image, an SVG runs no script and reaches nothing.
  const image = useMemo(() => svg && `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);

  function move(by: 1 | -1): void {
    const box = scroller.current;
    if (!box || isPlaceholderData) return;
    const left = by > 0 ? box.scrollHeight - box.clientHeight - box.scrollTop : box.scrollTop;
    if (left > 2) box.scrollBy(0, by * STEP * box.clientHeight);
    else if (page + by >= 1 && page + by <= count) open({ page: page + by, fromEnd: by < 0 });
  }

  const place = texts.pageOf({ number: page, count });
  return (
    <Stage
      title={texts.answersTo(print)}
      print={print}
      onForward={() => move(1)}
      onBack={() => move(-1)}
      controls={
        <>
          <Button icon={<ChevronLeft />} onPress={() => move(-1)}>
            {texts.back()}
          </Button>
          <span role="status">{place}</span>
          <Button variant="primary" icon={<ChevronRight />} onPress={() => move(1)}>
            {texts.forward()}
          </Button>
          <Switch label={texts.wholePage()} isSelected={isWhole} onChange={setWhole} />
          <LinkButton variant="quiet" href={`${url}?inline`} target="_blank">
            {texts.openPdf()}
          </LinkButton>
        </>
      }
    >
      <div
        ref={scroller}
        role="group"
        aria-label={place}
        aria-busy={!error && (!image || isPlaceholderData)}
        tabIndex={0}
        className={styles.page}
        data-whole={isWhole}
      >
        {image ? (
          <img
            src={image}
            alt={place}
            onLoad={({ currentTarget }) =>
              scroller.current?.scrollTo(0, fromEnd ? currentTarget.height : 0)
            }
          />
        ) : (
          <LoadingOrError error={error} onRetry={refetch} />
        )}
      </div>
    </Stage>
  );
}
