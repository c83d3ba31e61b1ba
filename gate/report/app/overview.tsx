import { useState, type ReactNode } from "react";
import { browserFlag } from "../../shared/engines.ts";
import { bySubject, focusOf, idOf } from "../model.ts";
import { placeOf, type ShotGroup } from "./groups.ts";
import { plural, Reach, shotLabel, Tags, Wording } from "./labels.tsx";
import { goToPicture } from "./lists.tsx";
import { Crop, Picture } from "./pictures.tsx";
import { linkTo, type Place } from "./place.ts";
import type { Session } from "./use-live.ts";

interface OverviewProps {
  place: Place;
  session: Session;
}

/** Each cause, with a before and an after from its clearest shot. */
export function Overview({ groups, ...props }: OverviewProps & { groups: ShotGroup[] }): ReactNode {
  const { live, base, filters, entries, skipped = [] } = props.session.review;
  const browser = browserFlag(entries.map(idOf));
  const scope = [...filters, ...browser];
  return (
    <div className="overview">
      {groups.map((group) => (
        <CauseCard key={group.id} group={group} {...props} />
      ))}
      {!live && !base && groups.some(({ cause }) => cause) && (
        <p>
          To approve cause by cause, run{" "}
          <code className="command">
            npm run visual:review -- {["--serve", ...browser].join(" ")}
          </code>{" "}
          To approve it all, run{" "}
          <code className="command">
            npm run visual:approve{scope.length > 0 && ` -- ${scope.join(" ")}`}
          </code>
        </p>
      )}
      {[...Map.groupBy(skipped, ({ reason }) => reason)].map(([reason, shots]) => (
        <details key={reason}>
          <summary>
            {plural(shots.length, "shot")} skipped, as {reason}
          </summary>
          <ul>
            {shots.map(({ name }) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
        </details>
      ))}
    </div>
  );
}

function CauseCard({ group, place, session }: OverviewProps & { group: ShotGroup }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const { title, cause, entries } = group;
  const [clearest] = entries;
  const focus = focusOf(clearest, cause);
  const link = linkTo(placeOf(place, group));
  const approve = session.approval(entries, cause);

  return (
    <section className="cause" data-kind={cause?.kind}>
      <div className="about">
        <h3>
          <a href={link} onClick={goToPicture}>
            <Wording text={title} />
          </a>
        </h3>
        <p>
          <Reach group={group} />
        </p>
        {cause && cause.otherWordings.length > 0 && (
          <p>
            Also {cause.otherWordings[0]}
            {cause.otherWordings.length > 1 &&
              `, and ${cause.otherWordings.length - 1} more like it`}
          </p>
        )}
        {cause && cause.parts.some((part) => !title.includes(part)) && (
          <p>In {cause.parts.join(", ")}</p>
        )}
        <div className="buttons">
          {cause && session.review.live && (
            <button type="button" className="primary" aria-disabled={!approve} onClick={approve}>
              Approve cause
            </button>
          )}
          <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Hide" : "Show"} {plural(entries.length, "shot")}
          </button>
        </div>
      </div>

      <a className="crops" href={link} onClick={goToPicture}>
        {clearest.approved && <Crop label="Approved" image={clearest.approved} focus={focus} />}
        {clearest.current && <Crop label="Current" image={clearest.current} focus={focus} />}
        <small>
          {clearest.subject}, {shotLabel(clearest)}
        </small>
      </a>

      {showsAll &&
        bySubject(entries).map(([subject, shots]) => (
          <div key={subject} className="thumbnails">
            <h4>{subject}</h4>
            <ul role="list">
              {shots.map((entry) => {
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
              })}
            </ul>
          </div>
        ))}
    </section>
  );
}
