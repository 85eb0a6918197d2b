<script lang="ts">
  import Dock from '../../../features/stage/Dock.svelte';
</script>

<Dock tools={[]} />
