import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { messageOf } from "@parms/common";
import { z } from "zod";
import { version } from "../../package.json";
import { OPERATIONS } from "../operations/index.ts";
import { problemOf } from "../problems.ts";
import { openService, type ServiceOptions } from "../work/service.ts";
import { TOOLS } from "./tools.ts";

const INSTRUCTIONS =
  "These tools find verses of the Quran; they give no rulings. Quote the Arabic and the translation exactly as they " +
  "are returned, never from memory, with the reference and the translator's name. Read the verses around one before " +
  "you draw a conclusion from it, and say so when a result is not confident.";

const ANNOTATIONS = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };

/** A server with the tools `ask`, `search`, `verse` and `related`, ready to be connected to a transport. */
export function createMcpServer(options: ServiceOptions = {}): McpServer {
  const service = openService(options);
  const server = new McpServer({ name: "parms", version }, { instructions: INSTRUCTIONS });
  for (const [tool, { name, title, description, input, toInput, toText }] of Object.entries(TOOLS)) {
    const about = {
      title,
      description,
      inputSchema: input,
      // Without its id, which would make the root a $ref where MCP wants an object.
      outputSchema: z.object(OPERATIONS[name].output.shape),
      annotations: ANNOTATIONS,
    };
    server.registerTool(tool, about, async (given, { signal }) => {
      try {
        const json = await service.run({ name, input: toInput(given) }, () => signal);
        // Leaves out any field that the schema lacks, for which a client would refuse the whole result.
        const result = OPERATIONS[name].output.parse(JSON.parse(json.toString()));
        return { content: [{ type: "text", text: toText(result as never) }], structuredContent: result };
      } catch (error) {
        const { detail } = problemOf(error, () => options.onNote?.(`error: ${messageOf(error)}`));
        return { content: [{ type: "text", text: detail }], isError: true };
      }
    });
  }
  server.server.onclose = () => void service.close();
  return server;
}

/** Serves standard input and output. The process ends once its input has closed and the last call is answered. */
export async function serveMcp(options?: ServiceOptions): Promise<void> {
  await createMcpServer(options).connect(new StdioServerTransport());
}
