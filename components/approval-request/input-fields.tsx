// The input of a call that has no preview, for people who don't read JSON. Every field is shown.
import type { ReactElement } from "react";
import { spell } from "../shared/call-facts";
import { mutedText } from "../shared/classes";
import { Fact } from "../shared/facts";
import { textsOf } from "../shared/read-action";
import { revealHidden } from "../shared/reveal-hidden";
import { formatIsoDate, titleOf } from "./input-words";
import type { RequestView } from "./read-props";

/** Anything nested deeper is shown as JSON, since each level takes some of the width. */
const DEEPEST_LEVEL = 4;

const hasFields = (value: unknown): value is object =>
  Object.prototype.toString.call(value) === "[object Object]";

const fieldsOf = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, part]) => part !== undefined);

export function InputFields({ view }: { view: RequestView }): ReactElement {
  const { input, inputTitles, withheld } = view.request;
  return (
    <>
      {hasFields(input) ? (
        fieldsOf(input).map(([name, value]) => (
          <Fact key={name} slot="input" name={titleOf(name, name, inputTitles)}>
            <Value value={value} path={name} level={1} view={view} />
          </Fact>
        ))
      ) : (
        <Fact slot="input" name={view.t("input")}>
          {input !== undefined && <Value value={input} path="" level={1} view={view} />}
        </Fact>
      )}
      {textsOf(withheld).map((path, index) => (
        <Fact key={index} slot="withheld" name={titleOf(path, path, inputTitles)}>
          <span className={mutedText}>{view.t("withheld")}</span>
        </Fact>
      ))}
    </>
  );
}

interface ValueProps {
  value: unknown;
  /** As `inputTitles` names it. */
  path: string;
  level: number;
  view: RequestView;
}

function Value({ value, path, level, view }: ValueProps): ReactElement {
  const isNested = Array.isArray(value) || hasFields(value);
  if (value === null || value === "" || (isNested && fieldsOf(value).length === 0)) {
    return <span className={mutedText}>{view.t("noValue")}</span>;
  }
  if (!isNested || level > DEEPEST_LEVEL) {
    return (
      <bdi translate="no" suppressHydrationWarning className="whitespace-pre-wrap">
        {wordsOf(value, view)}
      </bdi>
    );
  }

  const inner = { level: level + 1, view };
  if (Array.isArray(value)) {
    if (value.length === 1) return <Value {...inner} value={value[0]} path={path} />;
    // Bullets tell two items from one item that has a comma or a line break in it.
    return (
      <ul role="list" className="list-disc ps-4 marker:text-(--upfront-text-muted)">
        {value.map((item, index) => (
          <li key={index}>
            <Value {...inner} value={item} path={path} />
          </li>
        ))}
      </ul>
    );
  }
  return (
    <dl>
      {fieldsOf(value).map(([name, part]) => {
        const partPath = path ? `${path}.${name}` : name;
        return (
          <div key={name} className="flex flex-wrap items-baseline gap-x-2 *:min-w-0">
            <dt className={mutedText}>{titleOf(name, partPath, view.request.inputTitles)}</dt>
            <dd>
              <Value {...inner} value={part} path={partPath} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** A number stays as it is, because it may be an id or a year. */
function wordsOf(value: unknown, view: RequestView): string {
  if (typeof value === "boolean") return view.t(value ? "yes" : "no");
  return (typeof value === "string" && formatIsoDate(value, view)) || revealHidden(spell(value));
}
