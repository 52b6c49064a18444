// npm run package -- [https://github.com/OWNER/NAME]
import { writeRelease } from "./build/release.ts";
import { inRepo, SYSTEM_DIR } from "./paths.ts";

const repository = process.argv[2];
try {
  for (const file of await writeRelease(SYSTEM_DIR, inRepo("dist"), repository)) console.log(`Wrote ${file}`);
  if (!repository) console.log("Give the repository's address to let Foundry's installer download and update it.");
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
