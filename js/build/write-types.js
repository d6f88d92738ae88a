// Writes the English catalogue's types for tsc. `lint` runs this.
import { writeFileSync } from "node:fs";
import { readLanguage, SOURCE_LANGUAGE } from "./catalogues.js";
import { typesOf } from "./messages.js";

writeFileSync("js/types/words.d.ts", typesOf(readLanguage("js/languages", SOURCE_LANGUAGE)));
