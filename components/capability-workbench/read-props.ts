import { asText, type Translate } from "../shared/messages";
import { revealHidden } from "../shared/reveal-hidden";
import { targetKey } from "./identity";
import type { CapabilityWorkbenchLabels } from "./labels";
import type { CapabilityWorkbenchProps } from "./props";
import type {
  McpServerDocument,
  SubagentDocument,
  WorkbenchDocument,
  WorkbenchKind,
  WorkbenchLevel,
  WorkbenchProject,
  WorkbenchRequest,
  WorkbenchStatus,
  WorkbenchTarget,
} from "./types";

export type Words = Translate<CapabilityWorkbenchLabels>;

export const LEVELS: readonly WorkbenchLevel[] = ["global", "project"];
const KINDS: readonly WorkbenchKind[] = ["skill", "mcp", "subagent"];
const STATUSES: readonly WorkbenchStatus[] = ["loading", "ready", "refreshing", "error"];
const ACTIONS: readonly string[] = ["enable", "disable", "save", "delete", "reveal"];

/** A row that is safe to draw. */
export interface CheckedItem {
  key: string;
  target: WorkbenchTarget;
  enabled: boolean;
  document: Partial<WorkbenchDocument>;
  name: string;
  description?: string;
  /**
   * A server's program or host. Arguments and paths can contain secrets, so they stay in the
   * editor.
   */
  endpoint?: string;
  /** Only subagents have this, and 0 stands for no limit. */
  maxTurns?: number;
  request?: WorkbenchRequest;
  searchText: string;
}

/** Case, accents and hyphens do not count, so that "Refund policy" finds `refund-policy`. */
export const fold = (text: string): string =>
  text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replace(/[-_]/g, " ");

export function readRequest(request?: WorkbenchRequest): WorkbenchRequest | undefined {
  if (!request || !ACTIONS.includes(request.action)) return undefined;
  return { ...request, name: asText(request.name) ?? "", reason: asText(request.reason) };
}

interface Rows {
  rows: CheckedItem[];
  problems: string[];
}

/** Items come from files that people write by hand, so nothing here trusts their types. */
export function readRows(
  items: CapabilityWorkbenchProps["items"] | false,
  kind: WorkbenchKind,
  pickedPath?: string,
): Rows {
  const problems: string[] = [];
  const keys = new Set<string>();

  const rows = (items && Array.isArray(items as unknown) ? items : []).flatMap(
    (item, index): CheckedItem[] => {
      if (!asText(item?.id) || !LEVELS.includes(item.level)) {
        problems.push(
          `items[${index}] needs an id and a level of global or project, and is skipped.`,
        );
        return [];
      }
      const { id, level } = item;
      const projectPath = (level === "project" && item.projectPath) || pickedPath;
      const target = { id, level, projectPath };

      let key = targetKey(target);
      if (keys.has(key)) {
        problems.push(`items[${index}].id is repeated at its level. Give each item a unique id.`);
        key = `${index}`;
      }
      keys.add(key);

      const document: Partial<McpServerDocument & SubagentDocument> = Object(item.document);
      if (!asText(document.name)) problems.push(`items[${index}] has no name, so its id is shown.`);
      const name = asText(document.name) ?? revealHidden(`${id}`);
      const description = asText(document.description);
      const endpoint = kind === "mcp" ? endpointOf(document) : undefined;

      return [
        {
          key,
          target,
          document,
          name,
          description,
          endpoint,
          enabled: Boolean(item.enabled),
          maxTurns: kind === "subagent" ? Math.max(Number(document.maxTurns) || 0, 0) : undefined,
          request: readRequest(item.request),
          searchText: fold([name, description, endpoint].join(" ")),
        },
      ];
    },
  );
  return { rows, problems };
}

const endpointOf = ({ command, url }: Partial<McpServerDocument>) =>
  asText(command) ?? /^\w+:\/\/(?:[^/?#]*@)?([^/?#]+)/.exec(asText(url) ?? "")?.[1];

export interface Settings {
  kind: WorkbenchKind;
  status: WorkbenchStatus;
  projects: WorkbenchProject[];
  project?: WorkbenchProject;
  /** When this is false no row can be drawn truthfully. */
  isUsable: boolean;
  problems: string[];
}

export function readSettings(props: CapabilityWorkbenchProps): Settings {
  const problems = [
    !KINDS.includes(props.kind) && "kind is not skill, mcp or subagent",
    !STATUSES.includes(props.status) && "status is not loading, ready, refreshing or error",
    !Array.isArray(props.items) && props.status !== "loading" && "items is not an array",
  ].flatMap((problem) => (problem ? `${problem}, so the error state is shown.` : []));
  const isUsable = problems.length === 0;
  const kind = KINDS.includes(props.kind) ? props.kind : "skill";
  const status = isUsable ? props.status : "error";
  if (kind === "subagent") return { kind, status, projects: [], isUsable, problems };

  const given = [props.projects ?? []].flat();
  const projects = given
    .filter((project) => asText(project?.path))
    .map(({ path, name }) => ({ path, name: asText(name) ?? revealHidden(`${path}`) }));
  if (projects.length < given.length) problems.push("A project has no path, and is skipped.");

  const path = asText(props.projectPath) && props.projectPath;
  if (path && !projects.some((other) => other.path === path))
    projects.push({ path, name: revealHidden(`${path}`) });
  const project = projects.find((other) => other.path === path);
  return { kind, status, projects, project, isUsable, problems };
}
