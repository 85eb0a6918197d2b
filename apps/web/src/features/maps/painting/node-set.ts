import type { Node } from 'konva/lib/Node';

/** Konva nodes by id, each made again only when its key changes. */
export class NodeSet<Made extends Node> {
  private nodes = new Map<string, { key: string; node: Made }>();
  private previous = this.nodes;

  /** Nodes that `use` does not ask for are destroyed. */
  renew(use: (nodeFor: (id: string, key: string, make: () => Made) => Made) => void): void {
    this.previous = this.nodes;
    this.nodes = new Map();
    use((id, key, make) => {
      const old = this.previous.get(id);
      const kept = old?.key === key ? old : { key, node: make() };
      if (kept === old) this.previous.delete(id);
      this.nodes.set(id, kept);
      return kept.node;
    });
    for (const { node } of this.previous.values()) node.destroy();
  }
}
