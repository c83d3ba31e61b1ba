import type { APIRoute } from "astro";
import schema from "../policy/core/format/policy.schema.json";

export const GET: APIRoute = () => Response.json(schema);
