<script lang="ts">
  interface Props {
    id?: string;
    checked: boolean;
    onchange: (checked: boolean) => unknown;
  }

  const { id, checked, onchange }: Props = $props();
</script>

<input
  {id}
  type="checkbox"
  {checked}
  onchange={({ currentTarget }) => {
    onchange(currentTarget.checked);
    // The browser has already turned it, but it must show only what its owner says.
    currentTarget.checked = checked;
  }}
/>
