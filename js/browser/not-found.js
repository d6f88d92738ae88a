// Stands inside 404.html, where a link lands if a chat app has run its end into its path.
import { withPathMended } from "./pasted.js";

const mended = withPathMended(location.href);
if (mended) location.replace(mended);
