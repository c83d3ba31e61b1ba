"use client";

import { useEffect, useState, useSyncExternalStore } from "react";
import type { CapabilityWorkbenchProps } from "../props";
import type { WorkbenchKind, WorkbenchProject } from "../types";
import type { WorkbenchHost } from "./host";
import { WorkbenchStore } from "./store";

export interface WorkbenchOptions {
  /** The picker's choices. Without any, there is only the global level. */
  projects?: readonly WorkbenchProject[];
  /** The project that is picked at first. Without it, the first one is. */
  defaultProjectPath?: string;
}

/**
 * Loads a host's items, sends it every change, and returns the props of a `CapabilityWorkbench`.
 * It keeps one list for each `host.kind` and calls the latest `host`, so an inline object is fine.
 * To move to another agent's host, give the calling component a new `key`.
 */
export function useCapabilityWorkbench<Kind extends WorkbenchKind>(
  host: WorkbenchHost<Kind>,
  { projects, defaultProjectPath }: WorkbenchOptions = {},
): CapabilityWorkbenchProps<Kind> {
  const { kind } = host;
  const [stores, setStores] = useState<Partial<Record<WorkbenchKind, WorkbenchStore>>>({});
  const store = stores[kind] ?? new WorkbenchStore(host);
  if (!stores[kind]) setStores({ ...stores, [kind]: store });

  const [picked, setPicked] = useState(defaultProjectPath);
  const project = projects?.find(({ path }) => path === picked) ?? projects?.[0];
  const projectPath = kind === "subagent" ? undefined : project?.path;

  useEffect(() => store.setHost(host), [store, host]);
  useEffect(() => void store.load(projectPath), [store, projectPath]);
  useEffect(() => host.subscribe?.(() => void store.reload()), [store, host]);
  const snapshot = useSyncExternalStore(store.subscribe, store.getSnapshot, store.getSnapshot);

  return {
    ...(snapshot as Pick<CapabilityWorkbenchProps<Kind>, keyof typeof snapshot>),
    kind,
    projects,
    projectPath,
    onProjectChange: setPicked,
    onRefresh: () => void store.load(projectPath),
    onToggle: store.toggle,
    onCreate: host.create && store.create,
    onUpdate: host.update && store.update,
    onDelete: host.remove && store.remove,
    onReveal: host.reveal && store.reveal,
  };
}
