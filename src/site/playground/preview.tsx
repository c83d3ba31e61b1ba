import type { ReactElement } from "react";
import { CapabilityStatement } from "upfront-ui";
import { toCode } from "./code.ts";
import type { DraftProps } from "./drafts/use-session.ts";
import { CheckboxField, SelectField } from "./fields.tsx";
import { toGuardCode } from "./guard-code.ts";
import type { PanelProps } from "./panel-props.ts";

const STATUSES = { ready: "Ready", loading: "Loading", stale: "Stale", error: "Error" };
const WIDTHS = { 320: "320 px", 360: "360 px", 480: "480 px", 768: "768 px", fill: "Fill" };
const THEMES = { site: "Same as the site", light: "Light", dark: "Dark" };

// With many rows, rendering those that are out of view would make typing slow.
const MANY_ROWS = 50;
const drawnWhenSeen =
  "**:data-[slot=row]:[contain-intrinsic-size:auto_3rem] **:data-[slot=row]:[content-visibility:auto] **:data-[slot=row]:[overflow-clip-margin:1rem]";

interface PreviewProps extends DraftProps {
  panel: PanelProps;
  warnings?: readonly string[];
  onChangeRow: (id: string) => void;
}

export function Preview({
  draft,
  session,
  panel,
  warnings = [],
  onChangeRow,
}: PreviewProps): ReactElement {
  const { change } = session;
  return (
    <section aria-label="Preview">
      <div className="mb-3 flex flex-wrap items-end gap-2">
        <SelectField
          label="Status"
          value={draft.status}
          options={STATUSES}
          onChange={(status) => change({ status })}
        />
        <SelectField
          label="Width"
          value={draft.width}
          options={WIDTHS}
          onChange={(width) => change({ width })}
        />
        <SelectField
          label="Theme"
          value={draft.theme}
          options={THEMES}
          onChange={(theme) => change({ theme })}
        />
        <CheckboxField
          label="Show tool ids"
          value={draft.showToolIds}
          onChange={(showToolIds) => change({ showToolIds })}
          className="me-auto h-9 px-2 text-sm"
        />
      </div>

      {warnings.length > 0 && (
        <details className="mb-3 text-sm">
          <summary className="text-ask cursor-pointer py-1 font-semibold">
            Warnings ({warnings.length})
          </summary>
          <ul role="list">
            {warnings.map((warning, index) => (
              <li key={index} className="border-border border-t py-2">
                {warning}
              </li>
            ))}
          </ul>
        </details>
      )}

      <div
        data-theme={draft.theme === "site" ? undefined : draft.theme}
        className="rounded-panel border-border bg-surface-sunken border p-2 sm:p-5"
      >
        <div
          className={panel.capabilities.length > MANY_ROWS ? `mx-auto ${drawnWhenSeen}` : "mx-auto"}
          style={{ maxWidth: draft.width === "fill" ? undefined : `${draft.width}px` }}
        >
          <CapabilityStatement
            {...panel}
            onEnable={() => session.say({ text: "In your app, this calls onEnable()." })}
            onEditPermissions={onChangeRow}
            // An error in the files must be fixed there, so no retry is offered for it.
            onRefresh={draft.status === "ready" ? undefined : () => change({ status: "ready" })}
          />
        </div>
      </div>

      <Code title="Code for the statement">{toCode(panel)}</Code>
      {draft.source === "files" && panel.capabilities.length > 0 && (
        <Code title="Code for the guard, which enforces the policy">
          {toGuardCode(draft.files.filter(({ text }) => text.trim()).map(({ name }) => name))}
        </Code>
      )}
    </section>
  );
}

function Code({ title, children }: { title: string; children: string }): ReactElement {
  return (
    <details className="mt-3 text-sm">
      <summary className="cursor-pointer py-1 font-semibold">{title}</summary>
      <pre className="rounded-control border-border bg-surface-sunken mt-1 border p-4 text-xs/5 whitespace-pre-wrap select-all [font-variant-ligatures:none]">
        {children}
      </pre>
    </details>
  );
}
