import { useEffect, useRef, type ReactElement } from "react";
import { ActionReceipt, ApprovalRequest, BlockedNotice } from "upfront-ui";
import { codeText, cx, focusRing } from "../../../components/shared/classes.ts";
import { tierIcons } from "../../../components/shared/icon.tsx";
import { Tag } from "../../../components/shared/tag.tsx";
import type { DeskProps, Exchange } from "./help-desk.ts";

/** A call, then whichever patterns the guard's output calls for. */
function ExchangeView({ desk, state, exchange }: DeskProps & { exchange: Exchange }): ReactElement {
  const { call, request, receipt, blocked, isOver } = exchange;
  const { guard } = desk;
  const by = { id: state.person.id, name: state.person.name };

  // A call that has just been made takes the focus, so that what follows it is next in line.
  const opening = useRef<HTMLParagraphElement>(null);
  const isNew = useRef(!isOver && !request);
  useEffect(() => {
    if (isNew.current) opening.current?.focus();
  }, []);
  const hasNews = isOver || request !== undefined;
  useEffect(() => {
    if (isNew.current && hasNews)
      opening.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [hasNews]);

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

/** A scene's latest call, under its tool's last approval for a purpose, whichever step gave it. */
export function Exchanges({ scene, ...props }: DeskProps & { scene: string }): ReactElement | null {
  const { exchanges, person } = props.state;
  const own = exchanges.filter((each) => each.person === person);
  const latest = own.findLast((each) => each.scene === scene);
  if (!latest) return null;
  const standing = own.findLast(
    ({ id, call, request }) =>
      id <= latest.id &&
      call.tool === latest.call.tool &&
      request?.approval?.scope.kind === "purpose",
  );

  return (
    <>
      {standing && standing !== latest && (
        <ExchangeView key={standing.id} {...props} exchange={{ ...standing, receipt: undefined }} />
      )}
      <ExchangeView key={latest.id} {...props} exchange={latest} />
    </>
  );
}
