import type { PanelProps } from "./panel-props.ts";

/** A value as TypeScript on one line. Every string goes through JSON, so it stays a string. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{ ${Object.entries(value)
    .map(([key, part]) => `${key}: ${literal(part)}`)
    .join(", ")} }`;
}

const lines = (items: string[]) => items.map((item) => `  ${item},\n`).join("");

/** The source of a component that shows the statement in the preview. It runs as pasted. */
export function toCode(props: PanelProps): string {
  const labels = Object.entries(props.tierLabels).map(
    ([tier, label]) => `${tier}: ${literal(label)}`,
  );
  return `"use client";

import { CapabilityStatement, type Capability, type Sample } from "upfront-ui";
import "upfront-ui/styles.css";

const tierLabels = {
${lines(labels)}};

const capabilities: Capability[] = [
${lines(props.capabilities.map(literal))}];

const samples: Sample[] = [
${lines(props.samples.map(literal))}];

export default function AgentStatement() {
  return (
    <CapabilityStatement
      status="${props.status}"
      tierLabels={tierLabels}
      capabilities={capabilities}
      samples={samples}
      source={${literal(props.source)}}${props.showToolIds ? "\n      showToolIds" : ""}
      onEnable={() => console.log("Enable")}
      onEditPermissions={(id) => console.log("Change", id)}
      onRefresh={() => console.log("Refresh")}
    />
  );
}
`;
}
