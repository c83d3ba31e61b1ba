import { useState, type ReactNode } from "react";
import { bySubject, editPlaceIn, focusOf, idOf, type Entry } from "../model.ts";
import { isAccepted, placeOf, type ShotGroup } from "./groups.ts";
import { plural, Reach, shotLabel, Tags, Wording } from "./labels.tsx";
import { goToPicture } from "./lists.tsx";
import { Paged } from "./paged.tsx";
import { Crop, Picture } from "./pictures.tsx";
import { linkTo, type Place } from "./place.ts";
import type { Session } from "./use-live.ts";

interface CardProps {
  group: ShotGroup;
  place: Place;
}

/** One cause, with a before and an after for every place where it was made. */
export function CauseCard({ group, place, session }: CardProps & { session: Session }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const { title, cause, entries, all } = group;
  const approve = session.approval(all, cause);
  const canApprove = cause ?? all.some(({ newFindings }) => newFindings?.length);
  const [otherWording, ...moreWordings] = cause?.otherWordings ?? [];

  return (
    <section className="cause" data-kind={cause?.kind}>
      <div className="about">
        <h3>
          <a href={linkTo(placeOf(place, group))} onClick={goToPicture}>
            <Wording text={title} />
          </a>
        </h3>
        <p>
          <Reach group={group} />
        </p>
        {otherWording && (
          <p>
            Also <Wording text={otherWording} />
            {moreWordings.length > 0 && `, and ${moreWordings.length} more like it`}
          </p>
        )}
        {cause && cause.places.length > 1 && (
          <p>The same edit was made in {cause.places.length} places. Check each one.</p>
        )}
        {entries.length < all.length && session.review.live && canApprove && (
          <p>
            Approval includes the {plural(all.length - entries.length, "shot")} that the filters
            hide.
          </p>
        )}
        <div className="buttons">
          {canApprove && session.review.live && (
            <button type="button" className="primary" aria-disabled={!approve} onClick={approve}>
              {cause ? "Approve cause" : "Record as known"}
            </button>
          )}
          <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Hide" : "Show"} {plural(entries.length, "shot")}
          </button>
        </div>
      </div>

      <div className="places">
        <Places group={group} place={place} />
      </div>
      {showsAll && <Thumbnails group={group} place={place} />}
    </section>
  );
}

function Places({ group, place }: CardProps): ReactNode {
  const { cause, entries, all } = group;
  const places = cause?.places.length ? cause.places : [{ id: "", part: "", clearest: "" }];
  return places.map(({ id, part, clearest }) => {
    // A place is shown even when the filters hide all its shots, since approval includes it.
    const isClearest = (it: Entry) => idOf(it) === clearest;
    const entry =
      entries.find(isClearest) ??
      entries.find((it) => editPlaceIn(it, cause, id)) ??
      all.find(isClearest) ??
      entries[0];
    const focus = focusOf(entry, cause, id);
    const before = (isAccepted(entry, cause) && entry.progress?.before) || entry.approved;
    const link = linkTo({ ...placeOf(place, group, entry), part: id });
    return (
      <a key={id} className="crops" href={link} onClick={goToPicture}>
        {places.length > 1 && <b>{part ?? "page"}</b>}
        {before && <Crop label="Before" image={before} focus={focus} />}
        {entry.current && <Crop label="After" image={entry.current} focus={focus} />}
        <small>
          {entry.subject}, {shotLabel(entry)}
        </small>
      </a>
    );
  });
}

function Thumbnails({ group, place }: CardProps): ReactNode {
  const thumbnail = (entry: Entry) => {
    const image = entry.current ?? entry.approved;
    return (
      <li key={entry.shot} style={{ width: Math.max(190, (image?.width ?? 0) * 0.5) }}>
        <a href={linkTo(placeOf(place, group, entry))} onClick={goToPicture}>
          <span>
            {shotLabel(entry)} <Tags entry={entry} />
          </span>
          {image && <Picture alt="" loading="lazy" image={image} />}
        </a>
      </li>
    );
  };
  return (
    <Paged items={group.entries} size={100} noun="shots">
      {(shown) =>
        bySubject(shown).map(([subject, shots]) => (
          <div key={subject} className="thumbnails">
            <h4>{subject}</h4>
            <ul role="list">{shots.map(thumbnail)}</ul>
          </div>
        ))
      }
    </Paged>
  );
}
