import { forEachChild, parse, type Command, type Redirect, type SyntaxNode } from "unbash";

/** One command of a shell line. */
export interface Part {
  /** As written, with its variables and redirects. */
  text: string;
  /** The `NAME=value` words before it. */
  assignments: string[];
  /** Its name and arguments, as written. */
  words: string[];
  /** The same without their quotes. */
  values: string[];
}

/** A file that a redirect writes. */
export interface FileWrite {
  path: string;
  /** False when the shell works the path out, or the line changes folder. */
  isCertain: boolean;
  /** The index of the part that it is written on. */
  part: number | undefined;
}

export interface CommandLine {
  /** Every command, substituted and nested ones included, in the order in which they begin. */
  parts: Part[];
  writes: FileWrite[];
  /** The files that redirects read. */
  reads: string[];
  /** False when the line may run something that `parts` does not show. */
  isReadable: boolean;
}

// A host lets a call through when its hook times out, so a line past these is not read at all.
const MAX_CHARACTERS = 200_000;
const MAX_OPEN_BRACKETS = 50;
const NOT_A_FILE = /^\/dev\/(null|stdout|stderr|tty|fd\/\d+)$/;
/** Where PowerShell would quote, group or comment otherwise than Bash. */
const POWERSHELL_ONLY = /[`(){}#\r\u2018-\u201e]|\\["'\n;&|<>$]|@["']|\$'|<</;

/** Splits a shell line into its commands. Nothing is run or expanded. */
export function splitCommandLine(text: string, tool = "Bash"): CommandLine {
  const line: CommandLine = { parts: [], writes: [], reads: [], isReadable: isWithinLimits(text) };
  if (!line.isReadable) return line;

  const addPart = (written: string, rest: Partial<Part> = {}): number =>
    line.parts.push({ text: written, assignments: [], words: [], values: [], ...rest }) - 1;

  function visit(node: SyntaxNode, source: string, parentPart?: number): void {
    let part: number | undefined;
    const written = source.slice(node.pos, node.end);
    if (node.type === "Script" && node.errors?.length) line.isReadable = false;
    if (evaluatesText(node, written)) line.isReadable = false;
    if (node.type === "Command") part = addPart(written, wordsOf(node));
    if (node.type === "TestCommand" || node.type === "ArithmeticCommand") {
      addPart(written, { words: [written], values: [written] });
    }
    if (node.type === "Redirect" && node.target && writesFile(node)) {
      const isCertain = !/[$`*?[{]|^~[^/]/.test(node.target.text);
      line.writes.push({ path: node.target.value, isCertain, part: parentPart });
    }
    if (node.type === "Redirect" && node.target && /^<>?$/.test(node.operator)) {
      line.reads.push(node.target.value);
    }
    const inner = (node.type === "Script" && node.source) || source;
    forEachChild(node, (child) => visit(child, inner, part));
  }

  try {
    visit(parse(text), text);
  } catch {
    line.isReadable = false;
  }
  if (tool === "PowerShell" && POWERSHELL_ONLY.test(text)) line.isReadable = false;
  if (line.parts.some(({ values }) => values.some((word) => /^(cd|pushd|popd)$/.test(word)))) {
    for (const write of line.writes) write.isCertain &&= /^[/~]/.test(write.path);
  }
  return line;
}

/** Counts brackets without regard to quotes, since the parser is slow to give up on deep ones. */
function isWithinLimits(text: string): boolean {
  if (text.length > MAX_CHARACTERS) return false;
  let open = 0;
  for (const [bracket] of text.matchAll(/[(){}]/g)) {
    open = bracket === "(" || bracket === "{" ? open + 1 : Math.max(open - 1, 0);
    if (open > MAX_OPEN_BRACKETS) return false;
  }
  return true;
}

function wordsOf(command: Command): Omit<Part, "text"> {
  const words = command.name ? [command.name, ...command.args] : [];
  return {
    assignments: command.prefix.flatMap((item) => (item.type === "Assignment" ? item.text : [])),
    words: words.map((word) => word.text),
    values: words.map((word) => (word.type === "Word" ? word.value : word.text)),
  };
}

function writesFile({ operator, target }: Redirect): boolean {
  const path = target?.value ?? "";
  if (!operator.includes(">") || NOT_A_FILE.test(path)) return false;
  if (target?.parts?.length === 1 && target.parts[0]?.type === "ProcessSubstitution") return false;
  return !(operator === ">&" && /^(\d+-?|-)$/.test(path));
}

/** Whether Bash may here run text held in a variable, or set one that steers other commands. */
function evaluatesText(node: SyntaxNode, written: string): boolean {
  switch (node.type) {
    case "ArithmeticExpansion":
      return /[a-z_$`]/i.test(written.slice(1));
    case "ArithmeticFor":
      return true;
    case "For":
    case "Select":
      return /^[A-Z_]{2,}$|^path$/.test(node.name.value);
    case "ParameterExpansion":
      return (
        node.prefix === "!" ||
        /[a-z_$`]/i.test(node.index?.text ?? "") ||
        node.operation?.type === "Transform" ||
        (node.operation?.type === "Slice" &&
          /[a-z_$`]/i.test(written.slice(written.indexOf(":")))) ||
        (node.operation?.type === "Default" && node.operation.operator.endsWith("="))
      );
    default:
      return false;
  }
}
