import { createGuard, defineAgent } from "../../../policy/index.ts";
import { createPostgresStore } from "../../postgres.ts";

const by = { id: "user:maya" };
const total = { input: "amount", max: 200, per: "purpose" };
const agent = defineAgent({
  tools: [{ name: "credit" }, { name: "refund" }],
  policy: {
    version: 1,
    rules: [
      { tool: "credit", tier: "auto", total },
      { tool: "refund", tier: "ask", total },
    ],
  },
});

/** A guard whose actions and undos each add a row to `effects`, which is how tests count them. */
export function till(client, options) {
  const effect = (kind, purpose) =>
    client.query("insert into effects values ($1, $2)", [kind, purpose]);
  const undo = ({ purpose }) => effect("undo", purpose);
  const store = createPostgresStore(client);
  const details = { credit: { undo }, refund: { undo } };
  const guard = createGuard({ agent, store, details, onError() {}, ...options });
  const call = (tool, purpose, amount) =>
    guard
      .run({ tool, purpose, input: { amount } }, () => effect("action", purpose))
      .then(
        () => ({ ran: true }),
        ({ blocked, request, message }) => ({
          remaining: blocked?.allowance?.remaining,
          request,
          message,
        }),
      );
  return {
    store,
    call,
    requests: guard.requests,
    approve: (id) => guard.approve(id, { by }),
    undo: (id) => guard.undo(id, { by }),
  };
}
