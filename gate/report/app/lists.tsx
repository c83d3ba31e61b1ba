import { useEffect, useRef, type ReactNode } from "react";
import { bySubject, type Entry } from "../model.ts";
import { placeOf, type ShotGroup } from "./groups.ts";
import { Reach, shotLabel, Tags, Wording } from "./labels.tsx";
import { linkTo, type Place } from "./place.ts";

/** How many shots to list at once. The list follows the open shot. */
const LISTED = 200;

/** In a small window the list is under the picture, and the page scrolls as a whole. */
const isStacked = (): boolean => document.documentElement.scrollHeight > innerHeight;

/** A link only changes the address, which moves neither the view nor the focus. */
export function goToPicture(): void {
  const main = document.querySelector("main");
  main?.focus({ preventScroll: true });
  main?.scrollIntoView();
}

function around<Item>(items: Item[], open: Item | undefined): Item[] {
  const start = Math.max(0, (open ? items.indexOf(open) : 0) - LISTED / 2);
  return items.slice(start, start + LISTED);
}

interface ShotListProps {
  groups: ShotGroup[];
  place: Place;
  openGroup: ShotGroup | undefined;
  open: Entry | undefined;
}

/** Every cause, and the shots of the open one. */
export function ShotList({ groups, place, openGroup, open }: ShotListProps): ReactNode {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    // Following the list would carry the picture out of view.
    if (isStacked()) return;
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [place]);
  const follow = () => isStacked() && goToPicture();

  return (
    <nav ref={list} aria-label="Causes and shots">
      {around(groups, openGroup).map((group) => (
        <div key={group.id} className="listed" data-open={group === openGroup}>
          <h2>
            <a href={linkTo(placeOf(place, group))} onClick={follow}>
              <span>
                <Wording text={group.title} />
              </span>
              <Reach group={group} />
            </a>
          </h2>
          {group === openGroup &&
            bySubject(around(group.entries, open)).map(([subject, shots]) => (
              <div key={subject}>
                <h3>{subject}</h3>
                <ul role="list">
                  {shots.map((entry) => (
                    <li key={entry.shot}>
                      <a
                        href={linkTo(placeOf(place, group, entry))}
                        aria-current={entry === open}
                        onClick={follow}
                      >
                        {shotLabel(entry)} <Tags entry={entry} />
                      </a>
                    </li>
                  ))}
                </ul>
              </div>
            ))}
        </div>
      ))}
    </nav>
  );
}
