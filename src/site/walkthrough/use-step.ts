import { useEffect, useState } from "react";
import { STEPS } from "./steps.tsx";

interface Place {
  index: number;
  /** False for the step that the page opens on, where the focus must not move. */
  isMove: boolean;
}

function indexInAddress(): number {
  const index = Number(new URLSearchParams(location.search).get("step")) - 1;
  return index in STEPS ? index : 0;
}

/** The current step, kept in the address so that a reload, a link and Back all lead to it. */
export function useStep(): [place: Place, goTo: (index: number) => void] {
  // A new object for every move, so that choosing the current step also brings the focus to it.
  const [place, setPlace] = useState<Place>({ index: 0, isMove: false });

  useEffect(() => {
    const follow = ({ type }: Partial<Event> = {}): void => {
      const index = indexInAddress();
      // A link within the page also adds a history entry, and must not move the focus here.
      setPlace((now) => (now.index === index ? now : { index, isMove: type === "popstate" }));
    };
    follow();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function goTo(index: number): void {
    if (index !== place.index) history.pushState(null, "", `?step=${index + 1}`);
    setPlace({ index, isMove: true });
  }
  return [place, goTo];
}
