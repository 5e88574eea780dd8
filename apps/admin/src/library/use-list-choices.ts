import { useState } from 'react';
import { storeIfRoom } from '@/storage/store-if-room';
import { useViewer } from '@/viewer/viewer';
import type { LibraryView } from './library-view';

type Order = 'UPDATED' | 'TITLE';
type Layout = 'tiles' | 'list';

export interface ListChoices {
  order: Order;
  layout: Layout;
  setOrder(order: Order): void;
  setLayout(layout: Layout): void;
}

/** Null until one of the values has been chosen in this browser. */
function useRemembered<Value extends string>(
  name: string,
  values: Value[],
): [Value | null, (value: Value) => void] {
  const key = `deckwright.library.${name}.${useViewer().id}`;
  const [value, setValue] = useState(
    () => values.find((one) => one === localStorage.getItem(key)) ?? null,
  );
  const choose = (chosen: Value): void => {
    setValue(chosen);
    storeIfRoom(localStorage, key, chosen);
  };
  return [value, choose];
}

export function useListChoices({ collection, group }: LibraryView): ListChoices {
  const [order, setOrder] = useRemembered<Order>('order', ['UPDATED', 'TITLE']);
  const [layout, setLayout] = useRemembered<Layout>('layout', ['tiles', 'list']);
  const usualOrder = (collection ?? group) ? 'TITLE' : 'UPDATED';
  return { order: order ?? usualOrder, layout: layout ?? 'tiles', setOrder, setLayout };
}
