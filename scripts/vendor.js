// Copies the library and the font that the web client serves itself, at the versions in package-lock.json.
import { cpSync, rmSync, writeFileSync } from "node:fs";

const VENDOR = "hapwhite/web/static/web/vendor";
const LIT_MODULES = ["lit-html", "directive", "directive-helpers", "directives/keyed"];
const FONT = "node_modules/@fontsource-variable/bricolage-grotesque";

rmSync(VENDOR, { recursive: true, force: true });

cpSync("node_modules/lit-html/LICENSE", `${VENDOR}/lit-html/LICENSE`);
for (const name of LIT_MODULES) {
  const source = name === "lit-html" ? "lit-html" : `lit-html/${name}.js`;
  cpSync(`node_modules/lit-html/${name}.js`, `${VENDOR}/lit-html/${name}.js`);
  writeFileSync(`${VENDOR}/lit-html/${name}.d.ts`, `export * from "${source}";\n`);
}

cpSync(`${FONT}/LICENSE`, `${VENDOR}/bricolage-grotesque/LICENSE`);
for (const subset of ["latin", "latin-ext"]) {
  cpSync(
    `${FONT}/files/bricolage-grotesque-${subset}-opsz-normal.woff2`,
    `${VENDOR}/bricolage-grotesque/${subset}.woff2`,
  );
}
