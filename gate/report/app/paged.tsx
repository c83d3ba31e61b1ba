import { useState, type ReactNode } from "react";

interface PagedProps<Item> {
  items: Item[];
  size: number;
  /** What the items are, in the plural. */
  noun: string;
  children: (shown: Item[]) => ReactNode;
}

/** Draws a long list a page at a time, so that a report of thousands of shots opens quickly. */
export function Paged<Item>({ items, size, noun, children }: PagedProps<Item>): ReactNode {
  const [limit, setLimit] = useState(size);
  const hidden = items.length - limit;
  return (
    <>
      {children(items.slice(0, limit))}
      {hidden > 0 && (
        <div className="buttons more">
          <button type="button" onClick={() => setLimit(limit * 2)}>
            Show more {noun} ({hidden.toLocaleString("en")} left)
          </button>
        </div>
      )}
    </>
  );
}
