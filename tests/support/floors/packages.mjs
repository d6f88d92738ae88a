// The packages are in js/node_modules, where an import from this folder would not look.
import { createRequire } from "node:module";

export const require = createRequire(new URL("../../../js/", import.meta.url));
