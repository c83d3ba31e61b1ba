/** What a skill's file says. Keys that are not listed here survive an edit. */
export interface SkillDocument {
  /** Lower-case letters, digits and single hyphens, up to 64 characters. */
  name: string;
  /** What it does and when to use it, up to 1,024 characters. */
  description: string;
  /** The instructions, in Markdown. */
  body: string;
  /** Tools that run without asking while the skill is in use. It restricts nothing. */
  allowedTools?: readonly string[];
}

/** One entry of `.mcp.json`, with its name. Keys that are not listed here survive an edit. */
export interface McpServerDocument {
  /** Letters, digits, hyphens and underscores. */
  name: string;
  /** What it lets the agent do. */
  description?: string;
  /**
   * How the server is reached.
   * @default "stdio"
   */
  type?: "stdio" | "http" | "sse" | "ws";
  /** The program that starts a stdio server. */
  command?: string;
  /** That program's arguments. */
  args?: readonly string[];
  /** That program's environment. */
  env?: Readonly<Record<string, string>>;
  /** The address of any other server. */
  url?: string;
  /** Sent with each request to that address. */
  headers?: Readonly<Record<string, string>>;
}

/** What a subagent's file says. Keys that are not listed here survive an edit. */
export interface SubagentDocument {
  /** Lower-case letters, digits and single hyphens, up to 64 characters. */
  name: string;
  /** When the agent should hand work to it. */
  description: string;
  /** The instructions, in Markdown. */
  body: string;
  /** The only tools that it may use. Without this it has every tool. */
  tools?: readonly string[];
  /** Without this there is no limit. The editor never sends 0: it leaves the key out. */
  maxTurns?: number;
}

export interface Documents {
  skill: SkillDocument;
  mcp: McpServerDocument;
  subagent: SubagentDocument;
}

/** What a workbench manages. */
export type WorkbenchKind = keyof Documents;

/** The document of one kind. Whether the item is switched on is stored separately. */
export type WorkbenchDocument<Kind extends WorkbenchKind = WorkbenchKind> = Documents[Kind];

/** Whether an item applies everywhere or to one project. */
export type WorkbenchLevel = "global" | "project";

/** The folder or file where each level's items are stored. */
export type WorkbenchPaths = Partial<Record<WorkbenchLevel, string>>;

/** A choice in the project picker. */
export interface WorkbenchProject {
  /** Identifies the project to the host. */
  path: string;
  /** Shown in the picker. */
  name: string;
}

/** Where an item lives. */
export interface WorkbenchPlace {
  /** Subagents are always global. */
  level: WorkbenchLevel;
  /** The project that contains the item. For a global item, the project in the picker, if any. */
  projectPath?: string;
}

/** Names one item. An id alone does not, because each level may have its own `refund-policy`. */
export interface WorkbenchTarget extends WorkbenchPlace {
  /** Unique among the global items, or among one project's items. */
  id: string;
}

/** One skill, server or subagent, as the host has it. */
export interface WorkbenchItem<Kind extends WorkbenchKind = WorkbenchKind> extends WorkbenchTarget {
  /** The position of its switch. */
  enabled: boolean;
  /** What the editor edits. */
  document: WorkbenchDocument<Kind>;
}

/** A request to the host, and its state. */
export interface WorkbenchRequest {
  /** What was asked for. */
  action: "enable" | "disable" | "save" | "delete" | "reveal";
  /** A pending request makes its row busy. A refused one leaves a message there. */
  state: "pending" | "done" | "refused";
  /** The name of the item. */
  name: string;
  /** Why the host refused, in its own words. */
  reason?: string;
}

/** An item as the list draws it. */
export interface WorkbenchRow<
  Kind extends WorkbenchKind = WorkbenchKind,
> extends WorkbenchItem<Kind> {
  /** The last request that was made about this item. */
  request?: WorkbenchRequest;
}

/** `"loading"` is for the first load. Every later load is `"refreshing"`. */
export type WorkbenchStatus = "loading" | "ready" | "refreshing" | "error";
