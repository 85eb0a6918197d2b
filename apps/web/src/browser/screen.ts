import { MediaQuery } from 'svelte/reactivity';

/** Below this width the party, the stage and the log are tabs. The style sheets use the same figure. */
export const tabbed = new MediaQuery('width < 900px');

/** From this width the party stays in view beside the journal. */
export const roomy = new MediaQuery('width >= 1700px');
