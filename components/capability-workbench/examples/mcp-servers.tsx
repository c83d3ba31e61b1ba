/*---
title: MCP servers
order: 2
minHeight: 640
guidance: >-
  A row names the server's program or domain. Arguments, headers and the rest of an address can
  contain secrets, so only the editor shows them. The editor's fields depend on the kind of
  connection. Your changes reset when you reload.
scenes:
  editor:
    steps:
      - click: Actions for orders, Global
      - click: { role: menuitem, name: Edit }
      - see: Edit orders
  invalid:
    steps:
      - click: New server
      - fill: { role: textbox, name: Name }
        text: store credit
      - click: Save
      - see: Fill this in.
---*/
"use client";

import type { ReactElement } from "react";
import { CapabilityWorkbench, createDemoHost, useCapabilityWorkbench } from "upfront-ui";
import "upfront-ui/styles.css";

const desk = { name: "Support desk", path: "~/shop/support" };

const host = createDemoHost({
  kind: "mcp",
  items: [
    {
      id: "orders",
      level: "global",
      enabled: true,
      document: {
        name: "orders",
        description: "Look up orders and track deliveries",
        type: "http",
        url: "https://orders.shop.example/mcp",
        headers: { Authorization: "Bearer ${ORDERS_TOKEN}" },
      },
    },
    {
      id: "tickets",
      level: "global",
      enabled: true,
      document: {
        name: "tickets",
        description: "Tag tickets and route them to a team",
        command: "shop-tickets",
        args: ["--queue", "support"],
      },
    },
    {
      id: "billing",
      level: "project",
      projectPath: desk.path,
      enabled: true,
      document: {
        name: "billing",
        description: "Refund a customer",
        type: "http",
        url: "https://billing.shop.example/mcp",
      },
    },
    {
      id: "store-credit",
      level: "project",
      projectPath: desk.path,
      enabled: false,
      document: { name: "store-credit", description: "Give store credit", command: "shop-credit" },
    },
  ],
});

export default function McpServersExample(): ReactElement {
  const workbench = useCapabilityWorkbench(host, { projects: [desk] });
  return <CapabilityWorkbench {...workbench} />;
}
