import type { ApprovalRequestData } from "../../../components/approval-request/data.ts";
import { hasSameInput } from "./approval-keys.ts";
import type { DescribedCall } from "./described-call.ts";
import { refusalAfter } from "./refusal.ts";
import type { RequestStore } from "./request-store.ts";
import { closed, isForOneAction, updated, type TrackedRequest } from "./tracked-request.ts";

// How a call uses an approval: it claims one, starts under it, and reports how it ended.

type Ending = Partial<ApprovalRequestData>;

function spent(tracked: TrackedRequest): TrackedRequest | undefined {
  const isUsable = tracked.request.approval && !tracked.isClosed && !tracked.isSpent;
  return isUsable ? { ...tracked, isSpent: true } : undefined;
}

/** Claims any approval that covers the call, except one that is reserved for another call. */
export async function claimAny(
  requests: RequestStore,
  described: DescribedCall,
  purposeKey: string,
): Promise<TrackedRequest | undefined> {
  for (const tracked of await requests.open(purposeKey)) {
    if (!isForOneAction(tracked)) return tracked;
    const { id, approval } = tracked.request;
    const isFree = approval && !tracked.isForNamedCall && !requests.watcher.isAwaited(id);
    if (!isFree || !hasSameInput(tracked.keys, described)) continue;
    const change = await requests.change(id, spent);
    if (change.isMade) return change.tracked;
  }
  return undefined;
}

/** Claims the approval of the call's own request, or throws the reason why there is none. */
export async function claimOwn(
  requests: RequestStore,
  described: DescribedCall,
  id: string,
): Promise<TrackedRequest> {
  const isOwn = ({ keys }: TrackedRequest): boolean => hasSameInput(keys, described);
  const { tracked, isMade } = await requests.change(id, (current) =>
    isOwn(current) ? spent(current) : undefined,
  );
  if (tracked && isMade) return tracked;
  throw refusalAfter(tracked && isOwn(tracked) ? tracked.request : undefined);
}

/** Throws unless a claimed approval is still valid. After this, one action's can't be revoked. */
export async function startUnder(requests: RequestStore, id: string): Promise<void> {
  const { tracked, isMade } = await requests.change(id, (current) =>
    !current.isClosed && isForOneAction(current)
      ? closed(current, { status: "working" })
      : undefined,
  );
  if (!tracked || (tracked.isClosed && !isMade)) throw refusalAfter(tracked?.request);
}

/** Records on a request how its own call ended. */
export async function finishOwn(requests: RequestStore, id: string, ending: Ending): Promise<void> {
  await requests.change(id, (current) => {
    if (["declined", "revoked", "expired"].includes(current.request.status)) return undefined;
    return (isForOneAction(current) ? closed : updated)(current, ending);
  });
}

/** Closes the request of a call that stopped waiting, unless another call has used its approval. */
export async function withdraw(requests: RequestStore, id: string, ending: Ending): Promise<void> {
  await requests.change(id, (current) =>
    current.isClosed || current.isSpent ? undefined : closed(current, ending),
  );
}
