import { useState, type ReactElement } from "react";
import { api } from "./api.ts";
import { settings } from "./settings.tsx";

/** Stands in for a release of the app, or for an MCP server that changes its tools. */
export function DemoControls(): ReactElement {
  const [error, setError] = useState<string>();
  const connect = (isConnected: boolean): Promise<void> =>
    api("demo", { isConnected }).then(
      () => (setError(undefined), settings.check()),
      ({ message }: Error) => setError(message),
    );
  return (
    <aside className="demo" aria-label="Demo controls">
      <p role="status">
        {error ?? "Demo only: see what happens when the shop changes the agent’s tools."}
      </p>
      <div className="buttons">
        <button className="button" onClick={() => connect(true)}>
          Add a tool
        </button>
        <button className="button" onClick={() => connect(false)}>
          Remove it
        </button>
      </div>
    </aside>
  );
}
