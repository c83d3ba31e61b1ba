import { useId, type ReactElement } from "react";
import { Band } from "../shared/bands";
import { cx, mediumText, mutedText } from "../shared/classes";
import { asText } from "../shared/messages";
import { Radio } from "../shared/radio";
import { Space } from "../shared/space";
import type { ApprovalScope } from "./data";
import type { RequestView } from "./read-props";

interface ScopesProps {
  view: RequestView;
  /** The scope that is chosen, or that was approved. */
  scope: ApprovalScope;
  /** Absent while the choice can't be changed. */
  onChoose?: (scope: ApprovalScope) => void;
  canRevokeHere: boolean;
}

/** What an approval covers, and how to revoke it. */
export function Scopes({ view, scope, onChoose, canRevokeHere }: ScopesProps): ReactElement {
  const { request, scopes, isOpen, t } = view;
  const id = useId();

  return (
    <Band
      slot="scopes"
      title={t(isOpen ? "scopeTitle" : "givenScopeTitle")}
      titleId={id}
      headingLevel={view.headingLevel}
    >
      {isOpen && scopes.length > 1 ? (
        <div
          role="radiogroup"
          aria-labelledby={id}
          aria-describedby={`${id}-revocation`}
          aria-disabled={!onChoose || undefined}
          className="grid grid-cols-1 gap-2"
        >
          {scopes.map((option, index) => (
            <ScopeOption
              key={index}
              name={id}
              view={view}
              scope={option}
              isChosen={option === scope}
              onChoose={onChoose}
            />
          ))}
        </div>
      ) : (
        <div data-slot="scope">
          <ScopeWords scope={scope} view={view} as="div" />
        </div>
      )}
      {(isOpen || request.revocable) && (
        <Revocation
          id={`${id}-revocation`}
          view={view}
          scope={scope}
          canRevokeHere={canRevokeHere}
        />
      )}
    </Band>
  );
}

interface ScopeOptionProps extends Omit<ScopesProps, "canRevokeHere"> {
  /** The name of its radio group. */
  name: string;
  isChosen: boolean;
  isCompact?: boolean;
}

export function ScopeOption(props: ScopeOptionProps): ReactElement {
  const { view, scope, isChosen, isCompact, onChoose } = props;
  const box = cx(
    "gap-3 rounded-(--upfront-radius-control) border px-3 py-2.5",
    isChosen ? "border-(--upfront-action)" : "border-(--upfront-border)",
    onChoose && "hover:bg-(--upfront-surface-sunken)",
  );
  return (
    <label
      data-slot="scope"
      className={cx(
        "flex",
        isCompact ? "gap-2 py-0.5" : box,
        onChoose ? "cursor-pointer" : "cursor-not-allowed",
      )}
    >
      <Radio
        name={props.name}
        checked={isChosen}
        onChange={() => onChoose?.(scope)}
        className="mt-0.5"
      />
      <ScopeWords scope={scope} view={view} isBrief={isCompact} />
    </label>
  );
}

/** Until when an approval can be taken back, and where. */
export function Revocation(props: Omit<ScopesProps, "onChoose"> & { id?: string }): ReactElement {
  const { id, scope, canRevokeHere } = props;
  const { request, isOpen, t } = props.view;
  const place = asText(request.revokeAt);
  const when = t(scope.kind === "purpose" ? "revokePurpose" : "revokeAction");
  const where = place ? t("revokeAt", { place }) : isOpen && canRevokeHere && t("revokeHere");

  return (
    <p id={id} data-slot="revocation" className={mutedText}>
      <span>{when}</span>
      <Space />
      <span>{where}</span>
    </p>
  );
}

interface ScopeWordsProps extends Pick<ScopesProps, "scope" | "view"> {
  /** Leaves out the line that explains "This action only". */
  isBrief?: boolean;
  /** A label may hold only spans. Anywhere else, a screen reader would run those together. */
  as?: "span" | "div";
}

function ScopeWords(props: ScopeWordsProps): ReactElement {
  const { scope, isBrief, as: Block = "span" } = props;
  const { t, time } = props.view;
  const isPurpose = scope.kind === "purpose";
  const until = isPurpose && time(scope.until);
  return (
    <Block className="block min-w-0">
      <Block className={cx("block", mediumText)}>
        {isPurpose ? t("purposeScope", { purpose: asText(scope.purpose) ?? "" }) : t("actionScope")}
      </Block>
      <Space />

      {/* Orca reads a `time` element in a label a second time. */}
      <Block suppressHydrationWarning className={cx("block", mutedText)}>
        {isPurpose
          ? until && t("purposeScopeNote", { time: until.text })
          : !isBrief && t("actionScopeNote")}
      </Block>
    </Block>
  );
}
