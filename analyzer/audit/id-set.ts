/** Audit IDs as 64 bits of hash each, in a table that takes about 16 bytes for one. A Set of strings takes 100. */
export class IdSet {
  private slots: Int32Array;
  private size = 0;
  private high = 0;
  private low = 0;

  constructor(expected: number) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(3 * expected + 16)));
  }

  /** Makes an id the one that the other methods speak of. */
  take(id: string): this {
    let [high, low] = [0x811c9dc5 | 0, 0x2545f491];
    for (let at = 0; at < id.length; at++) {
      const unit = id.charCodeAt(at);
      high = Math.imul(high ^ unit, 0x01000193);
      low = Math.imul(low ^ unit, 0x5bd1e995);
      low ^= low >>> 15;
    }
    // A slot of zeros is empty.
    this.high = high || 1;
    this.low = low;
    return this;
  }

  /** Which of so many equal shares of all ids it belongs to. */
  shareOf(shares: number): number {
    return (this.high >>> 8) % shares;
  }

  has(): boolean {
    return this.slots[slotOf(this.slots, this.high, this.low)] !== 0;
  }

  /** False if it was there already. */
  add(): boolean {
    const slot = slotOf(this.slots, this.high, this.low);
    if (this.slots[slot] !== 0) return false;
    this.slots[slot] = this.high;
    this.slots[slot + 1] = this.low;
    if (++this.size * 8 > this.slots.length * 3) this.grow();
    return true;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += 2) {
      const [high, low] = [old[at] ?? 0, old[at + 1] ?? 0];
      if (high === 0) continue;
      const slot = slotOf(this.slots, high, low);
      this.slots[slot] = high;
      this.slots[slot + 1] = low;
    }
  }
}

function slotOf(slots: Int32Array, high: number, low: number): number {
  const mask = slots.length - 1;
  let slot = (low << 1) & mask;
  while (slots[slot] !== 0 && (slots[slot] !== high || slots[slot + 1] !== low)) slot = (slot + 2) & mask;
  return slot;
}
