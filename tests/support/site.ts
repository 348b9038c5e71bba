// Builds a page with the playground's Vite settings, and serves it as a static host would: from a sub-path.

import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { build } from "vite";
import playgroundConfig from "../../web/vite.config.js";

const PLAIN = "/some/folder/";
const ISOLATED = "/isolated/folder/";

/** Serves the playground, or the `index.html` in another folder. `isolatedUrl` has cross-origin isolation. */
export async function serveSite(folder?: URL) {
  const outDir = mkdtempSync(join(tmpdir(), "cellgraph-site-"));
  await build({
    ...playgroundConfig,
    configFile: false,
    logLevel: "error",
    root: folder ? fileURLToPath(folder) : playgroundConfig.root,
    build: { ...(folder ? {} : playgroundConfig.build), outDir, emptyOutDir: true },
  });
  const files = sirv(outDir);
  const server = createServer((request, response) => {
    const prefix = [PLAIN, ISOLATED].find((path) => request.url.startsWith(path));
    if (!prefix) return response.writeHead(404).end();
    if (prefix === ISOLATED) response.setHeaders(new Map(Object.entries(playgroundConfig.server.headers)));
    request.url = request.url.slice(prefix.length - 1);
    return files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    url: origin + PLAIN,
    isolatedUrl: origin + ISOLATED,
    close() {
      server.close();
      server.closeAllConnections();
      rmSync(outDir, { recursive: true });
    },
  };
}
