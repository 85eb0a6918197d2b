<script lang="ts">
  let { choice = $bindable() } = $props();
</script>

<label class="check"><input type="checkbox" bind:checked={choice.bold} /> Be bold</label>
