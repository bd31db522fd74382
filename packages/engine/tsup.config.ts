import { sourceHashDefinition } from "../../tools/src/source-hash.ts";
import { library } from "../../tsup.base.ts";

export default { ...library, define: sourceHashDefinition("../..") };
