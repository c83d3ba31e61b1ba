import { format } from "prettier";
import { kebabCase } from "../../elements/names.js";
import type { Use } from "./find-use.ts";

const LAYOUT = { printWidth: 80, htmlWhitespaceSensitivity: "ignore" } as const;

/** With `<` escaped, so that no text can close the script element around it. */
const toJson = (value: unknown): string => JSON.stringify(value).replaceAll("<", "\\u003c");

const DESCRIBE_EVENT = "`${event.type} ${JSON.stringify(event.detail)}`";

/** A whole page that loads the element from `scriptUrl`. */
export function htmlPage({ name, data, events }: Use, scriptUrl: string): Promise<string> {
  const tag = `upfront-${name}`;
  const listeners = `
    <output></output>

    <script type="module">
      const panel = document.querySelector("${tag}");
      const report = (event) => {
        document.querySelector("output").textContent = ${DESCRIBE_EVENT};
      };
      ${events.map((event) => `panel.addEventListener("${event}", report);`).join("\n")}
    </script>`;

  const page = `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Support agent</title>
        <script src="${scriptUrl}" defer></script>
      </head>
      <body>
        <main>
          <h1>Support agent</h1>
          <${tag} ${events.length > 0 ? `events="${events.join(" ")}"` : ""}>
            <script type="application/json">${toJson(data)}</script>
          </${tag}>${events.length > 0 ? listeners : ""}
        </main>
      </body>
    </html>`;
  return format(page, { ...LAYOUT, parser: "html" });
}

/** A single-file component. */
export function vueComponent({ name, data, events }: Use): Promise<string> {
  const tag = `upfront-${name}`;
  const isWord = (value: unknown): boolean => typeof value === "string" && /^[\w-]+$/.test(value);
  const props = Object.entries(data);
  const constants = props
    .filter(([, value]) => !isWord(value))
    .map(([prop, value]) => `const ${prop} = ${toJson(value)};`);
  const attributes = [
    ...props.map(([prop, value]) =>
      isWord(value) ? `${kebabCase(prop)}="${value}"` : `:${kebabCase(prop)}="${prop}"`,
    ),
    ...events.map((event) => `@${event}="report"`),
  ];
  const ifEvents = (code: string): string => (events.length > 0 ? code : "");

  const component = `<script setup lang="ts">
    import "upfront-ui/elements/${name}";
    ${ifEvents('import { ref } from "vue";')}

    ${constants.join("\n")}

    ${ifEvents(`const lastEvent = ref("");
      function report(event: CustomEvent) { lastEvent.value = ${DESCRIBE_EVENT}; }`)}
    </script>

    <template>
      <main>
        <h1>Support agent</h1>
        <${tag} ${attributes.join(" ")} />${ifEvents("<output>{{ lastEvent }}</output>")}
      </main>
    </template>`;
  return format(component, { ...LAYOUT, parser: "vue" });
}
