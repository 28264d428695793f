// The page without Check mode.

import { start } from "./start.js";

start();
