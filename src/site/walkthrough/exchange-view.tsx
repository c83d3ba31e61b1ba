import { useEffect, useRef, type ReactElement } from "react";
import { ActionReceipt, ApprovalRequest, BlockedNotice } from "upfront-ui";
import { codeText, cx, focusRing } from "../../../components/shared/classes.ts";
import { tierIcons } from "../../../components/shared/icon.tsx";
import { Tag } from "../../../components/shared/tag.tsx";
import type { DeskProps, Exchange } from "./help-desk.ts";

/** A call, followed by its approval request, blocked notice or receipt. */
function ExchangeView({ desk, state, exchange }: DeskProps & { exchange: Exchange }): ReactElement {
  const { call, request, receipt, blocked, isOver } = exchange;
  const { guard } = desk;
  const by = { id: state.person.id, name: state.person.name };

  // A new call takes the focus, so that the next Tab reaches its buttons.
  const opening = useRef<HTMLParagraphElement>(null);
  const isNew = useRef(!isOver && !request);
  useEffect(() => {
    if (isNew.current) opening.current?.focus();
  }, []);
  const hasResponse = isOver || request !== undefined;
  useEffect(() => {
    if (isNew.current && hasResponse)
      opening.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [hasResponse]);

  return (
    <div className="grid grid-cols-1 gap-3">
      <p
        ref={opening}
        tabIndex={-1}
        className={cx("rounded-tag flex w-fit flex-wrap items-baseline gap-x-2 gap-y-1", focusRing)}
      >
        <Tag tone="auto" icon={tierIcons.auto} slot="scripted">
          Scripted call
        </Tag>{" "}
        <code className={codeText}>{call.tool}</code>
      </p>
      {request && (
        <ApprovalRequest
          request={request}
          headingLevel={3}
          onApprove={(scope) => guard.approve(request.id, { by, scope })}
          onDecline={() => guard.decline(request.id, { by })}
          onRevoke={() => guard.revoke(request.id, { by })}
        />
      )}
      {blocked?.reason.code === "policy" ? (
        <BlockedNotice blocked={blocked} headingLevel={3} />
      ) : (
        isOver &&
        receipt && (
          <ActionReceipt
            receipt={receipt}
            headingLevel={3}
            onUndo={() => guard.undo(receipt.id, { by })}
          />
        )
      )}
    </div>
  );
}

/** A step's latest call. An earlier approval that covers the tool is shown above it, for revoking. */
export function Exchanges({ scene, ...props }: DeskProps & { scene: string }): ReactElement | null {
  const { exchanges, person } = props.state;
  const own = exchanges.filter((each) => each.person === person);
  const latest = own.findLast((each) => each.scene === scene);
  if (!latest) return null;
  const lastApproved = own.findLast(
    ({ id, call, request }) =>
      id <= latest.id &&
      call.tool === latest.call.tool &&
      request?.approval?.scope.kind === "purpose",
  );

  return (
    <>
      {lastApproved && lastApproved !== latest && (
        <ExchangeView
          key={lastApproved.id}
          {...props}
          exchange={{ ...lastApproved, receipt: undefined }}
        />
      )}
      <ExchangeView key={latest.id} {...props} exchange={latest} />
    </>
  );
}
