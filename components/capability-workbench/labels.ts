import type { Message } from "../shared/messages";

/** All of the component's own text, screen-reader text included. */
export interface CapabilityWorkbenchLabels {
  /** The heading for skills. */
  skillTitle: Message;
  /** The heading for MCP servers. */
  mcpTitle: Message;
  /** The heading for subagents. */
  subagentTitle: Message;
  /** The primary action for skills, and its sheet's title. */
  skillCreate: Message;
  /** The same for MCP servers. */
  mcpCreate: Message;
  /** The same for subagents. */
  subagentCreate: Message;
  /** That action's tooltip when the new item will be global. */
  globalDestination: Message;
  /** Its tooltip when the filter points at the project. Takes `{project}`. */
  projectDestination: Message;
  /** The level filter's accessible name. */
  filter: Message;
  /** The filter's first segment. */
  all: Message;
  /** The global level, in the filter, its header row and its badge. */
  global: Message;
  /** The project level, in the same places, and the picker's accessible name. */
  project: Message;
  /** A count, in the locale's digits. Takes `{count}`. */
  count: Message;
  /** The search field's name and placeholder. */
  search: Message;
  /** The name of the toolbar's refresh button. */
  refresh: Message;
  /** Stands in a level with no rows. */
  emptyLevel: Message;
  /** Stands in a level where the search finds nothing. Takes `{query}`. */
  noMatch: Message;
  /** Lengthens a long level. Takes `{count}`, the rows not yet shown. */
  showMore: Message;
  /** Beside a switch that is on. */
  on: Message;
  /** Beside a switch that is off. */
  off: Message;
  /** A switch's accessible name. Takes `{name}` and `{level}`. */
  rowName: Message;
  /** The accessible name of a row's menu. Takes the same. */
  rowMenu: Message;
  /** A subagent's limit. Takes `{count}`. */
  turnLimit: Message;
  /** A subagent without one. */
  noTurnLimit: Message;
  /** The menu item that opens the editor. */
  edit: Message;
  /** The menu item that shows the item's file. */
  reveal: Message;
  /** The menu item that arms. */
  delete: Message;
  /** That item once armed, also announced. */
  deleteArmed: Message;
  /** Marks a row with a request in flight. */
  busy: Message;
  /** Announced when a request begins. This and the next ten take `{name}`. */
  pendingAnnouncement: Message;
  /** Announced when an item has been switched on. */
  enableDone: Message;
  /** Announced when it has been switched off. */
  disableDone: Message;
  /** Announced when it has been saved. */
  saveDone: Message;
  /** Announced when it has been deleted. */
  deleteDone: Message;
  /** Announced when its file has been shown. */
  revealDone: Message;
  /** Shown and announced when the host refuses to switch it on. */
  enableRefused: Message;
  /** When the host refuses to switch it off. */
  disableRefused: Message;
  /** When the host refuses to save it. */
  saveRefused: Message;
  /** When the host refuses to delete it. */
  deleteRefused: Message;
  /** When the host can't show its file. */
  revealRefused: Message;
  /** Follows a refusal or an error that came with no reason. */
  noReason: Message;
  /** Announced on first paint. */
  loadingAnnouncement: Message;
  /** Announced on every later load. */
  refreshingAnnouncement: Message;
  /** Announced when a load, the filter or the search settles. Takes `{count}`. */
  readyAnnouncement: Message;
  /** The error notice's heading when there are no rows, also announced. */
  errorTitle: Message;
  /** Its heading when earlier rows are kept, also announced. */
  staleTitle: Message;
  /** The error notice's button. */
  retry: Message;
  /** The title of the sheet for an existing item. Takes `{name}`. */
  editTitle: Message;
  /** The sheet's primary action. */
  save: Message;
  /** That action while the host works. */
  saving: Message;
  /** The name of the button that closes the sheet and keeps the draft. */
  close: Message;
  /** The button that throws a draft away. */
  discard: Message;
  /** The heading of the notice for a kept draft. Takes `{title}`, its sheet's. */
  draftTitle: Message;
  /** That notice's text. */
  draftText: Message;
  /** That notice's button. */
  resume: Message;
  /** The `{title}` of a new item's draft once it has a name. Takes `{title}` and `{name}`. */
  namedDraft: Message;
  /** The notice's heading after Discard, also announced. Takes `{title}`. */
  discardedTitle: Message;
  /** The button that brings that draft back. */
  restore: Message;
  /** Heads the sheet's notice when a field that was typed in has changed elsewhere. */
  conflictTitle: Message;
  /** That notice's text. */
  conflictText: Message;
  /** The label of a field that may stay empty. Takes `{label}`. */
  optionalField: Message;
  /** Introduces the lines of a field that contain invisible characters. */
  hiddenCharacters: Message;
  /** The label of `name`. */
  nameField: Message;
  /** Its hint for skills and subagents. */
  nameHint: Message;
  /** Its hint for servers. */
  serverNameHint: Message;
  /** The label of `description`. */
  descriptionField: Message;
  /** Its hint for skills and subagents. */
  descriptionHint: Message;
  /** The label of `body`. */
  bodyField: Message;
  /** The label of `allowedTools`. */
  allowedToolsField: Message;
  /** Its hint. */
  allowedToolsHint: Message;
  /** The label of `tools`. */
  toolsField: Message;
  /** Its hint. */
  toolsHint: Message;
  /** The label of `maxTurns`. */
  maxTurnsField: Message;
  /** Its hint. */
  maxTurnsHint: Message;
  /** The label of `type`. */
  typeField: Message;
  /** Its choice `stdio`. */
  stdioType: Message;
  /** Its choice `http`. */
  httpType: Message;
  /** Its choice `sse`. */
  sseType: Message;
  /** Its choice `ws`. */
  wsType: Message;
  /** The label of `command`. */
  commandField: Message;
  /** The label of `args`. */
  argsField: Message;
  /** Its hint. */
  argsHint: Message;
  /** The label of `env`. */
  envField: Message;
  /** Its hint. */
  envHint: Message;
  /** The label of `url`. */
  urlField: Message;
  /** The label of `headers`. */
  headersField: Message;
  /** Its hint. */
  headersHint: Message;
  /** Under a required field that is empty. */
  requiredFault: Message;
  /** Under text that is too long. Takes `{count}`, the limit. */
  lengthFault: Message;
  /** Under a bad name for a skill or a subagent. */
  nameFault: Message;
  /** Under a bad name for a server. */
  serverNameFault: Message;
  /** Under a name that is in use. */
  takenFault: Message;
  /** Under a bad turn limit. */
  maxTurnsFault: Message;
  /** Under a bad address. Takes `{scheme}`. */
  urlFault: Message;
  /** Under a line that is not a name and a value. Takes `{line}` and `{separator}`. */
  pairFault: Message;
  /** Under a line that repeats a name. Takes `{line}`. */
  repeatFault: Message;
}
