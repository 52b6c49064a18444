// npm run template
import { generateTemplate } from "./build/template.ts";
import { outputFile } from "./files.ts";
import { inRepo } from "./paths.ts";

await outputFile(inRepo("template.json"), `${JSON.stringify(await generateTemplate(), null, 2)}\n`);
