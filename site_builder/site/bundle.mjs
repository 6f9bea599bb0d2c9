// Bundles the scripts and styles as classic files, which also load from file://.
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const [modules, fonts, source, outdir, ...kindStyles] = process.argv.slice(2);
const esbuild = createRequire(join(modules, "index.js"))("esbuild");

// Left alone, esbuild would take packages and a tsconfig.json from the folders above the sources,
// and those differ between a clone and an installed copy.
const pinnedPackages = {
  name: "pinned-packages",
  /** @param {any} build */
  setup(build) {
    const resolveDir = realpathSync(dirname(modules));
    build.onResolve({ filter: /^[@a-z][^:]*$/ }, (/** @type {any} */ wanted) =>
      wanted.resolveDir.startsWith(resolveDir)
        ? undefined
        : build.resolve(wanted.path, { kind: wanted.kind, resolveDir }),
    );
  },
};
const shared = {
  bundle: true,
  minify: true,
  legalComments: "none",
  nodePaths: [fonts],
  plugins: [pinnedPackages],
  tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
};
const scripts = { ...shared, format: "iife", target: "es2022" };

/** @param {string} folder @param {string} suffix */
const list = (folder, suffix) =>
  (existsSync(join(source, folder)) ? readdirSync(join(source, folder)) : [])
    .filter((name) => name.endsWith(suffix) && !name.startsWith("."))
    .sort();

const worker = await esbuild.build({
  ...scripts,
  format: "esm",
  entryPoints: [join(source, "js/runtime/worker.js")],
  write: false,
});

await esbuild.build({
  ...scripts,
  entryPoints: {
    site: join(source, "js/main.js"),
    early: join(source, "js/early.js"),
    gradebook: join(source, "js/gradebook/main.js"),
    "service-worker": join(source, "js/offline/service-worker.js"),
  },
  define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
  outdir,
});

await esbuild.build({
  ...scripts,
  entryPoints: list("js/lazy", ".js").map((name) => join(source, "js/lazy", name)),
  globalName: "exported",
  banner: { js: "(()=>{" },
  footer: { js: "document.currentScript.exported=exported})()" },
  outdir,
});

await esbuild.build({
  ...shared,
  stdin: {
    contents: ["./site.css", ...kindStyles]
      .map((path) => `@import ${JSON.stringify(path)};`)
      .join(""),
    resolveDir: join(source, "css"),
    loader: "css",
  },
  target: ["chrome111", "firefox115", "safari16.4"],
  loader: { ".woff2": "file", ".png": "dataurl", ".svg": "dataurl" },
  assetNames: "[name].[hash]",
  plugins: [
    pinnedPackages,
    {
      // The two text faces travel inside the style sheet, so that no line moves when they arrive.
      name: "inline-text-faces",
      /** @param {any} build */
      setup(build) {
        const filter = /(inter|serif-4)-latin-wght-normal\.woff2$/;
        build.onLoad({ filter }, (/** @type {{path: string}} */ { path }) => ({
          contents: readFileSync(path),
          loader: "dataurl",
        }));
      },
    },
  ],
  outfile: join(outdir, "styles.css"),
});
