import { useEffect, useRef, type ReactElement } from "react";
import { CapabilityWorkbench, useCapabilityWorkbench } from "upfront-ui";
import { SERVERS } from "./scenario.ts";
import type { HelpDesk } from "./help-desk.ts";

/** The workbench that Change opens. Its switches add and remove the agent's tools. */
export default function ToolSettings({ desk }: { desk: HelpDesk }): ReactElement {
  const workbench = useCapabilityWorkbench({
    kind: "mcp",
    list: async () => ({
      paths: { global: "~/.mcp.json" },
      items: SERVERS.map(({ name, description }) => ({
        id: name,
        level: "global",
        enabled: !desk.getState().switchedOff.includes(name),
        document: { name, description, command: `shop-${name}` },
      })),
    }),
    setEnabled: async ({ id }, isOn) => desk.switchServer(id, isOn),
  });

  const root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current?.querySelector<HTMLElement>("[data-slot=title]")?.focus(), []);

  return (
    <div ref={root}>
      <CapabilityWorkbench {...workbench} headingLevel={3} />
    </div>
  );
}
