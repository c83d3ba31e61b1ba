import { useEffect, useRef, type ReactElement, type ReactNode } from "react";
import type { Row } from "upfront-ui/policy";
import { checkIcon, Icon, tierIcons, warningIcon } from "../../../../components/shared/icon";
import { Tag } from "../../../../components/shared/tag";
import { TIERS } from "../../../../components/shared/tier";
import { TIER_NAMES } from "../fields.tsx";
import { hint, quietButton } from "../styles.tsx";
import { counted } from "../words.ts";
import type { Entry } from "./entries.ts";
import { flagOf, needsReview } from "./status.ts";

interface EntryItemProps {
  entry: Entry;
  /** A new object each time that the row should take focus. */
  focusRequest?: object;
  onToggle: () => void;
  /** Takes one tool out of a row that several tools share. */
  onSeparate: (key: string) => void;
  /** What the row shows when it is open. */
  children?: ReactNode;
}

/** A row, beside the names and descriptions of its tools. */
export function EntryItem({
  entry,
  focusRequest,
  onToggle,
  onSeparate,
  children,
}: EntryItemProps): ReactElement {
  const { rows, subjects } = entry;
  const isShared = subjects.length > 1;
  const flag = flagOf(entry);
  const isOpen = !!children;
  const item = useRef<HTMLLIElement>(null);

  useEffect(() => {
    if (!focusRequest) return;
    const find = (selector: string) => item.current?.querySelector<HTMLElement>(selector);
    (find("input:not([type]), input:checked") ?? find("button[aria-expanded]"))?.focus({
      preventScroll: true,
    });
    item.current?.scrollIntoView({ block: "nearest" });
  }, [focusRequest]);

  return (
    <li
      ref={item}
      className={`border-border scroll-mt-16 scroll-mb-24 border-t ${isOpen ? "bg-surface-sunken" : "hover:bg-surface-sunken [contain-intrinsic-size:auto_5rem] [content-visibility:auto]"}`}
    >
      <div className="relative grid grid-cols-1 gap-x-4 gap-y-1 p-3 @md:grid-cols-2">
        <div className="flex min-w-0 gap-2">
          {needsReview(entry) ? (
            <span className="border-border-strong m-0.5 mt-1 size-3 shrink-0 rounded-full border" />
          ) : (
            <Icon path={checkIcon} className="text-done mt-0.5 size-4" />
          )}
          <div className="min-w-0">
            <button
              type="button"
              aria-expanded={isOpen}
              onClick={onToggle}
              className="block min-h-6 cursor-pointer text-start text-sm font-medium after:absolute after:inset-0"
            >
              {rows[0].text}
              <span className="sr-only">{needsReview(entry) ? ", to review" : ", reviewed"}</span>
            </button>
            <p className="flex flex-wrap gap-1 leading-5">
              {tagsOf(rows).map(({ id, tier, limit }) => (
                <Tag key={id} slot="tier" tone={tier} icon={tierIcons[tier]}>
                  {[TIER_NAMES[tier], limit].filter(Boolean).join(" · ")}
                </Tag>
              ))}
              {flag && (
                <Tag slot="flag" tone="neutral" icon={warningIcon}>
                  {flag}
                </Tag>
              )}
            </p>
          </div>
        </div>
        <div className={`${hint} min-w-0 @max-md:ps-6`}>
          {subjects.map(({ key, rows: [{ toolId }], tool }) => (
            <div key={key} className={isOpen ? "not-first:mt-2" : undefined}>
              <div className="flex items-center justify-between gap-2">
                <p className="min-w-0 font-mono text-xs/5">{toolId ?? "No tool"}</p>
                {isOpen && isShared && (
                  <button
                    type="button"
                    aria-label={`Separate ${key} from this row`}
                    className={`${quietButton} relative`}
                    onClick={() => onSeparate(key)}
                  >
                    Separate
                  </button>
                )}
              </div>
              {tool?.definition.origin && (isOpen || !isShared) && (
                <Description text={tool.definition.description} isOpen={isOpen} />
              )}
            </div>
          ))}
        </div>
      </div>
      {isOpen && <div className="px-3 pb-3">{children}</div>}
    </li>
  );
}

const MAX_TAGS = 3;

/** A host may split one tool into a dozen rows. Then only the number in each tier is shown. */
function tagsOf(rows: readonly Row[]): readonly Pick<Row, "id" | "tier" | "limit">[] {
  if (rows.length <= MAX_TAGS) return rows;
  return TIERS.flatMap((tier) => {
    const count = rows.filter((row) => row.tier === tier).length;
    return count > 0 ? { id: tier, tier, limit: counted(count, "row") } : [];
  });
}

/** Some descriptions are pages long, so those over this length get a scrollbar. */
const LONG_DESCRIPTION = 240;

function Description({
  text = "No description",
  isOpen,
}: {
  text?: string;
  isOpen: boolean;
}): ReactElement {
  if (!isOpen)
    return (
      <p dir="auto" className="line-clamp-2">
        {text.slice(0, LONG_DESCRIPTION)}
      </p>
    );
  const scrolls = text.length > LONG_DESCRIPTION && {
    tabIndex: 0,
    role: "group",
    "aria-label": "Description",
  };
  return (
    <div
      dir="auto"
      {...scrolls}
      className={`relative ${scrolls ? "max-h-36 overflow-y-auto whitespace-pre-line" : ""}`}
    >
      {text}
    </div>
  );
}
