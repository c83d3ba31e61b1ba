import { isRecord } from "../core/collections.ts";
import { messageOf } from "../core/input-error.ts";

/** How a call that has run ended. Every adapter's calls are judged here. */
export interface Outcome {
  status: "done" | "failed" | "unknown";
  /** What went wrong. */
  message?: string;
}

/** Marks its `cause` as thrown by an MCP client. The guard rethrows the cause. */
export class McpClientFailure extends Error {}

/** Version 1 of the MCP client gives these codes to a closed connection and to a timeout. */
const MCP_CONNECTION_CODES = [-32000, -32001];
/** MCP clients also throw protocol errors of their own, about the output of a call that has run. */
const MCP_BAD_OUTPUT = /structured content/i;

const INTERRUPTED_NAMES = ["TimeoutError", "AbortError"];
const INTERRUPTED_CODES = ["ECONNRESET", "ETIMEDOUT", "EPIPE", "UND_ERR_SOCKET"];
/** A gateway sends these when it gets no answer from the server, which may still have acted. */
const GATEWAY_STATUSES = [502, 504];

/** An MCP tool reports an error by returning it, through `@ai-sdk/mcp` too. */
export function outcomeOfOutput(output: unknown): Outcome {
  if (!isRecord(output) || output.isError !== true) return { status: "done" };
  const content: unknown[] = Array.isArray(output.content) ? output.content : [];
  const texts = content.filter(isRecord).flatMap(({ text }) => text ?? []);
  return { status: "failed", message: texts.join("\n") || undefined };
}

/** The outcome is unknown when the call may have taken effect in spite of the error. */
export function outcomeOfError(thrown: unknown): Outcome {
  const error = unwrapped(thrown);
  const isFromMcp = thrown instanceof McpClientFailure || fieldsOf(error).name === "MCPClientError";
  const isUnknown = isFromMcp ? !isRefusedByMcpServer(error) : isInterrupted(error);
  return { status: isUnknown ? "unknown" : "failed", message: messageOf(error) };
}

export function unwrapped(thrown: unknown): unknown {
  return thrown instanceof McpClientFailure ? thrown.cause : thrown;
}

/** Only a JSON-RPC error, whose code is negative, or an HTTP 4xx says that the call failed. */
function isRefusedByMcpServer(error: unknown): boolean {
  const { code } = fieldsOf(error);
  if (typeof code === "number" && code < 0) {
    return !MCP_CONNECTION_CODES.includes(code) && !MCP_BAD_OUTPUT.test(messageOf(error));
  }
  const status = httpStatusOf(error);
  return status >= 400 && status < 500;
}

function isInterrupted(error: unknown): boolean {
  // Node's fetch puts the socket's error in `cause`.
  const isCutOff = [error, fieldsOf(error).cause]
    .map(fieldsOf)
    .some(
      ({ name, code }) =>
        INTERRUPTED_NAMES.includes(String(name)) || INTERRUPTED_CODES.includes(String(code)),
    );
  return isCutOff || GATEWAY_STATUSES.includes(httpStatusOf(error));
}

/** Each client has its own name for it. Zero if there is none. */
function httpStatusOf(error: unknown): number {
  const { statusCode, status, code } = fieldsOf(error);
  return [statusCode, status, code].find((value) => typeof value === "number") ?? 0;
}

function fieldsOf(error: unknown): Record<string, unknown> {
  return isRecord(error) ? error : {};
}
