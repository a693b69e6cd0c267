// Writes TypeScript types from the OpenAPI document whose path is given. With --check, it fails if the web client's
// are stale, and changes nothing.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import openapiTS, { astToString } from "openapi-typescript";
import prettier from "prettier";

const WEB_TYPES = "hapwhite/web/static/web/api/shapes.d.ts";
const HEAD = "// Written from the OpenAPI document by `make generated`. Do not edit.\n";

const [documentPath, flag] = process.argv.slice(2);
const read = () => JSON.parse(readFileSync(documentPath, "utf8"));

/** Each route's JSON answer and body, under a key such as "GET matches/{}/". */
function routeTable({ paths }) {
  const typeOf = ({ $ref, anyOf, items } = {}) => {
    if (anyOf) return anyOf.map(typeOf).join(" | ");
    if (items) return `${typeOf(items)}[]`;
    return $ref ? `components["schemas"]["${$ref.split("/").pop()}"]` : "null";
  };
  const json = (side) => side?.content?.["application/json"]?.schema;
  const rows = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { responses, requestBody }]) => {
      const route = `${method.toUpperCase()} ${path.replace("/api/v1/", "").replace(/{\w+}/g, "{}")}`;
      const body = json(requestBody) ? typeOf(json(requestBody)) : "Record<string, never>";
      return `"${route}": { answer: ${typeOf(json(Object.values(responses)[0]))}; body: ${body} };`;
    }),
  );
  return `export interface Routes {\n${rows.join("\n")}\n}\n`;
}

// All of it, with the generator's own defaults, as someone else's frontend would have it.
mkdirSync("build", { recursive: true });
writeFileSync("build/api.d.ts", astToString(await openapiTS(read())));

const shapes = await openapiTS({ ...read(), paths: {} }, { rootTypes: true, rootTypesNoSchemaPrefix: true });
const style = { ...(await prettier.resolveConfig(WEB_TYPES)), filepath: WEB_TYPES };
const text = await prettier.format(HEAD + astToString(shapes) + routeTable(read()), style);
if (flag !== "--check") {
  writeFileSync(WEB_TYPES, text);
} else if (readFileSync(WEB_TYPES, "utf8") !== text) {
  process.stderr.write(`${WEB_TYPES} is stale. Run \`make generated\`.\n`);
  process.exitCode = 1;
}
