/** A tool that comes with Claude Code. */
export interface BuiltIn {
  /** Its row. */
  text: string;
  /** Its row for what remains once other rows have named some uses. */
  otherwise?: string;
  /** It runs without permission. */
  isFree?: true;
  /** The tool whose row also covers this one, while the two are treated alike. */
  foldsInto?: string;
  /** When it is switched off with the rest, "Use any other tool" says enough. */
  isMinor?: true;
}

const housekeeping = (text: string, foldsInto?: string): BuiltIn => ({
  text,
  isFree: true,
  isMinor: true,
  foldsInto,
});

/** The most important come first, because a long tier shows only its first rows. */
const TABLE: Record<string, BuiltIn> = {
  Bash: { text: "Run any command on this computer", otherwise: "Run any other command" },
  Monitor: {
    text: "Run a command and keep watching it",
    otherwise: "Run any other command and keep watching it",
    foldsInto: "Bash",
    isMinor: true,
  },
  PowerShell: {
    text: "Run any Windows command",
    otherwise: "Run any other Windows command",
    isMinor: true,
  },
  Edit: { text: "Change files", otherwise: "Change other files" },
  Write: { text: "Create or overwrite files", otherwise: "Create or overwrite other files" },
  NotebookEdit: {
    text: "Change data notebooks cell by cell",
    otherwise: "Change other data notebooks cell by cell",
    foldsInto: "Edit",
  },
  Read: { text: "Read files", otherwise: "Read other files" },
  Grep: { text: "Search inside files", otherwise: "Search inside other files", foldsInto: "Read" },
  Glob: { text: "Find files by name", otherwise: "Find other files by name", foldsInto: "Read" },
  LSP: {
    text: "Look up how code fits together",
    otherwise: "Look up how other code fits together",
    foldsInto: "Read",
    isMinor: true,
  },
  WebFetch: { text: "Read web pages", otherwise: "Read other web pages" },
  WebSearch: { text: "Search the web" },
  Agent: {
    text: "Hand work to helper agents",
    otherwise: "Hand work to other helper agents",
    isFree: true,
  },
  Skill: { text: "Follow saved instructions", otherwise: "Follow other saved instructions" },
  Workflow: { text: "Run a script that directs many helper agents", isMinor: true },
  Artifact: { text: "Publish a web page", isMinor: true },
  ShareOnboardingGuide: { text: "Upload and share a guide for teammates", isMinor: true },
  EnterWorktree: { text: "Make a separate copy of the project to work in", isMinor: true },
  ExitPlanMode: { text: "Start carrying out a plan it has drafted", isMinor: true },
  ExitWorktree: housekeeping("Leave or delete its separate copy of the project"),
  CronCreate: housekeeping("Schedule work for later"),
  CronList: housekeeping("List its scheduled work", "CronCreate"),
  CronDelete: housekeeping("Cancel its scheduled work"),
  SendMessage: housekeeping("Send messages to other agents"),
  ReadMcpResourceTool: housekeeping("Read documents from connected services"),
  ListMcpResourcesTool: housekeeping("List documents in connected services", "ReadMcpResourceTool"),
  TaskStop: housekeeping("Stop its background work"),
  TaskOutput: housekeeping("Check on its background work", "TaskStop"),
  TodoWrite: housekeeping("Keep a to-do list"),
  TaskCreate: housekeeping("Add a task to its list", "TodoWrite"),
  TaskUpdate: housekeeping("Change or remove a task on its list", "TodoWrite"),
  TaskGet: housekeeping("Look up a task on its list", "TodoWrite"),
  TaskList: housekeeping("List its tasks", "TodoWrite"),
  EnterPlanMode: housekeeping("Draft a plan before it acts", "TodoWrite"),
  AskUserQuestion: housekeeping("Ask you questions"),
  ToolSearch: housekeeping("Look for more tools to use"),
};

/** These need no permission either. They are no part of a fingerprint, which was stored without them. */
export const LATER_BUILT_INS: Readonly<Record<string, BuiltIn>> = {
  RemoteTrigger: housekeeping("Create, change or start scheduled work in the cloud"),
  PushNotification: housekeeping("Send you notifications"),
  SendUserFile: housekeeping("Send you files"),
  ScheduleWakeup: housekeeping("Choose when it next carries on", "CronCreate"),
  ListAgents: housekeeping("List other agents", "SendMessage"),
  ReportFindings: housekeeping("Report what a review found", "TodoWrite"),
  WaitForMcpServers: housekeeping("Wait for connected services", "ToolSearch"),
  EndConversation: housekeeping("End the conversation"),
};

export const BUILT_INS: ReadonlyMap<string, BuiltIn> = new Map(
  Object.entries({ ...TABLE, ...LATER_BUILT_INS }),
);

/** Tools of earlier versions that real files still name, each with what does its job now. */
export const RETIRED: ReadonlyMap<string, string> = new Map([
  ["MultiEdit", "Edit"],
  ["LS", "Glob"],
  ["NotebookRead", "Read"],
  ["TodoRead", "TodoWrite"],
  ["BashOutput", "TaskOutput"],
  ["KillBash", "TaskStop"],
  ["KillShell", "TaskStop"],
  ["SlashCommand", "Skill"],
]);
