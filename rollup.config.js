// `lights-out build` uses the same options for other wirings, so they live with it. `tsc` compiles them first.
import { rollupOptions } from "./dist/node/cli/build/rollup-options.js";
import { REFERENCE_PROFILE } from "./dist/node/cli/profile/profile.js";

export default rollupOptions({ profile: REFERENCE_PROFILE, onReport: globalThis.console.log });
