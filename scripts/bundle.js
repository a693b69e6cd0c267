// Joins the web client's modules into one script, and its sheets into one. Both are committed, so that running the
// server needs no Node.js. With --check, it fails if they are stale, and changes nothing.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { buildSync } from "esbuild";

const WEB = "hapwhite/web/static/web";
const options = { bundle: true, minify: true, lineLimit: 400, charset: "utf8", write: false };

const script = buildSync({ ...options, entryPoints: [`${WEB}/main.js`], format: "esm", metafile: true });
const imports = readdirSync(`${WEB}/styles`).map((name) => `@import "./${name}";`);
const stdin = { contents: imports.sort().join("\n"), resolveDir: `${WEB}/styles`, loader: "css" };
const sheet = buildSync({ ...options, stdin, external: ["*.woff2"] });

const unused = readdirSync(WEB, { recursive: true }).filter(
  (name) => name.endsWith(".js") && !name.startsWith("built") && !script.metafile.inputs[`${WEB}/${name}`],
);
const faults = unused.map((name) => `Nothing imports ${name}.`);

mkdirSync(`${WEB}/built`, { recursive: true });
for (const [name, { outputFiles }] of Object.entries({ "client.js": script, "client.css": sheet })) {
  const [path, { text }] = [`${WEB}/built/${name}`, outputFiles[0]];
  if (process.argv[2] !== "--check") writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text) faults.push(`${path} is stale. Run \`make web\`.`);
}
if (faults.length) {
  process.stderr.write(`${faults.join("\n")}\n`);
  process.exitCode = 1;
}
