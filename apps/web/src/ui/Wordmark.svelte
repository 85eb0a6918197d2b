<script lang="ts">
  const SIZE = 30;
</script>

<a class="row serif" href="#/"><img src="./icon.svg" alt="" width={SIZE} height={SIZE} /> Offcuff</a>

<style>
  a {
    min-height: var(--target);
    color: inherit;
    font-size: var(--text-xl);
    text-decoration: none;
  }
</style>
