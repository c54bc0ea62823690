// A plain static host: files and their types, and no other header.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** A request handler that serves `folder`. */
export const filesIn = (folder) => async (request, response) => {
  const path = normalize(new URL(request.url, "http://host").pathname).replace(/\/$/, "/index.html");
  try {
    const body = await readFile(join(folder, path));
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
  } catch {
    response.writeHead(404).end();
  }
};

/** A request handler for a host that cannot be reached. */
export const unreachable = (_, response) => response.destroy();

/** A request handler that lets `special` answer for the file `name`, and `usual` for every other. */
export const except = (name, special, usual = filesIn(DIST)) => (request, response) =>
  (request.url.endsWith(`/${name}`) ? special : usual)(request, response);

/** A request handler that sends `body` as a file of the kind that was asked for. */
export const sending = (body) => (request, response) =>
  response.writeHead(200, { "content-type": TYPES[extname(request.url)] }).end(body);

/** A request handler whose connection breaks in the middle of a file. */
export const breakingOff = (request, response) => {
  response.writeHead(200, { "content-type": TYPES[extname(request.url)], "content-length": 2000 });
  response.write(" ".repeat(1000), () => response.destroy());
};

/** A request handler that redirects each path in `redirects`, and serves the rest from `folder`. */
export const redirecting = (redirects, folder = DIST) => (request, response) => {
  const location = redirects[request.url];
  return location ? response.writeHead(302, { location }).end() : filesIn(folder)(request, response);
};

/** Starts a server on a free loopback port. */
export async function host(handler = filesIn(DIST)) {
  const server = createServer(handler);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
