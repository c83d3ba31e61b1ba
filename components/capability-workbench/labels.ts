import type { Message } from "../shared/messages";

/** All of the component's own text, including text for screen readers. */
export interface CapabilityWorkbenchLabels {
  /** The heading for skills. */
  skillTitle: Message;
  /** The heading for MCP servers. */
  mcpTitle: Message;
  /** The heading for subagents. */
  subagentTitle: Message;
  /** The button that creates a skill, and the title of its editor. */
  skillCreate: Message;
  /** The button that creates an MCP server, and the title of its editor. */
  mcpCreate: Message;
  /** The button that creates a subagent, and the title of its editor. */
  subagentCreate: Message;
  /** The create button's tooltip when the new item will be global. */
  globalDestination: Message;
  /** The create button's tooltip when the new item will be in the project. Takes `{project}`. */
  projectDestination: Message;
  /** The level filter's accessible name. */
  filter: Message;
  /** The filter's option for both levels. */
  all: Message;
  /** The name of the global level, in the filter, its header and its badge. */
  global: Message;
  /** The name of the project level, and the accessible name of the project picker. */
  project: Message;
  /** A count, in the locale's digits. Takes `{count}`. */
  count: Message;
  /** The search field's name and placeholder. */
  search: Message;
  /** The name of the toolbar's refresh button. */
  refresh: Message;
  /** Shown in a level that has no rows. */
  emptyLevel: Message;
  /** Shown in a level where the search finds nothing. Takes `{query}`. */
  noMatch: Message;
  /** Shows more rows of a long level. Takes `{count}`, the number not yet shown. */
  showMore: Message;
  /** Shown next to a switch that is on. */
  on: Message;
  /** Shown next to a switch that is off. */
  off: Message;
  /** A switch's accessible name. Takes `{name}` and `{level}`. */
  rowName: Message;
  /** The accessible name of a row's menu. Takes `{name}` and `{level}`. */
  rowMenu: Message;
  /** A subagent's turn limit. Takes `{count}`. */
  turnLimit: Message;
  /** Shown for a subagent with no turn limit. */
  noTurnLimit: Message;
  /** The menu item that opens the editor. */
  edit: Message;
  /** The menu item that shows the item's file. */
  reveal: Message;
  /** The Delete menu item, before its first press. */
  delete: Message;
  /** The Delete menu item after its first press. It is also announced. */
  deleteArmed: Message;
  /** Marks a row that is waiting for the host. */
  busy: Message;
  /** Announced when a request starts. Takes `{name}`. */
  pendingAnnouncement: Message;
  /** Announced when an item was switched on. Takes `{name}`. */
  enableDone: Message;
  /** Announced when an item was switched off. Takes `{name}`. */
  disableDone: Message;
  /** Announced when an item was saved. Takes `{name}`. */
  saveDone: Message;
  /** Announced when an item was deleted. Takes `{name}`. */
  deleteDone: Message;
  /** Announced when an item's file was shown. Takes `{name}`. */
  revealDone: Message;
  /** Shown when the host refuses to switch an item on. Takes `{name}`. */
  enableRefused: Message;
  /** Shown when the host refuses to switch an item off. Takes `{name}`. */
  disableRefused: Message;
  /** Shown when the host refuses to save an item. Takes `{name}`. */
  saveRefused: Message;
  /** Shown when the host refuses to delete an item. Takes `{name}`. */
  deleteRefused: Message;
  /** Shown when the host can't show an item's file. Takes `{name}`. */
  revealRefused: Message;
  /** Follows a refusal or an error that came with no reason. */
  noReason: Message;
  /** Announced during the first load. */
  loadingAnnouncement: Message;
  /** Announced on every later load. */
  refreshingAnnouncement: Message;
  /** Announced after a load, or a change of filter or search. Takes `{count}`. */
  readyAnnouncement: Message;
  /** The error notice's heading when there are no rows. It is also announced. */
  errorTitle: Message;
  /** The error notice's heading when earlier rows are still shown. It is also announced. */
  staleTitle: Message;
  /** The error notice's button. */
  retry: Message;
  /** The editor's title for an existing item. Takes `{name}`. */
  editTitle: Message;
  /** The editor's primary action. */
  save: Message;
  /** The editor's primary action while the host is saving. */
  saving: Message;
  /** The name of the button that closes the editor and keeps the draft. */
  close: Message;
  /** The button that throws a draft away. */
  discard: Message;
  /** The heading of the notice about an unsaved draft. Takes `{title}`, the editor's title. */
  draftTitle: Message;
  /** The text of the notice about an unsaved draft. */
  draftText: Message;
  /** The button that reopens an unsaved draft. */
  resume: Message;
  /** The `{title}` of a new item's draft once it has a name. Takes `{title}` and `{name}`. */
  namedDraft: Message;
  /** The notice's heading after Discard. It is also announced. Takes `{title}`. */
  discardedTitle: Message;
  /** The button that restores a discarded draft. */
  restore: Message;
  /** The editor's warning when an edited field was also changed elsewhere. */
  conflictTitle: Message;
  /** The text under that warning. */
  conflictText: Message;
  /** The label of a field that may stay empty. Takes `{label}`. */
  optionalField: Message;
  /** Introduces the lines of a field that contain invisible characters. */
  hiddenCharacters: Message;
  /** The label of `name`. */
  nameField: Message;
  /** The hint for the name of a skill or subagent. */
  nameHint: Message;
  /** The hint for the name of a server. */
  serverNameHint: Message;
  /** The label of `description`. */
  descriptionField: Message;
  /** The hint for the description of a skill or subagent. */
  descriptionHint: Message;
  /** The label of `body`. */
  bodyField: Message;
  /** The label of `allowedTools`. */
  allowedToolsField: Message;
  /** The hint for `allowedTools`. */
  allowedToolsHint: Message;
  /** The label of `tools`. */
  toolsField: Message;
  /** The hint for `tools`. */
  toolsHint: Message;
  /** The label of `maxTurns`. */
  maxTurnsField: Message;
  /** The hint for `maxTurns`. */
  maxTurnsHint: Message;
  /** The label of `type`. */
  typeField: Message;
  /** The name of the `stdio` connection. */
  stdioType: Message;
  /** The name of the `http` connection. */
  httpType: Message;
  /** The name of the `sse` connection. */
  sseType: Message;
  /** The name of the `ws` connection. */
  wsType: Message;
  /** The label of `command`. */
  commandField: Message;
  /** The label of `args`. */
  argsField: Message;
  /** The hint for `args`. */
  argsHint: Message;
  /** The label of `env`. */
  envField: Message;
  /** The hint for `env`. */
  envHint: Message;
  /** The label of `url`. */
  urlField: Message;
  /** The label of `headers`. */
  headersField: Message;
  /** The hint for `headers`. */
  headersHint: Message;
  /** The error for a required field that is empty. */
  requiredFault: Message;
  /** The error for text that is too long. Takes `{count}`, the limit. */
  lengthFault: Message;
  /** The error for an invalid skill or subagent name. */
  nameFault: Message;
  /** The error for an invalid server name. */
  serverNameFault: Message;
  /** The error for a name that is already in use. */
  takenFault: Message;
  /** The error for an invalid turn limit. */
  maxTurnsFault: Message;
  /** The error for an invalid address. Takes `{scheme}`. */
  urlFault: Message;
  /** The error for a line that is not a name and a value. Takes `{line}` and `{separator}`. */
  pairFault: Message;
  /** The error for a line that repeats a name. Takes `{line}`. */
  repeatFault: Message;
}
