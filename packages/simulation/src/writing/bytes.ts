const ZERO = "0".charCodeAt(0);
const MOST_DIGITS = 16;
/** Up to this many bytes, a loop copies faster than a call. */
const LONGEST_LOOP = 32;
const encoder = new TextEncoder();

export function bytesOf(text: string): Uint8Array {
  return encoder.encode(text);
}

/** Builds lines as bytes in a buffer that is used again and again, which unlike strings leaves no garbage. */
export class ByteWriter {
  private bytes = new Uint8Array(0);
  end = 0;

  put(text: Uint8Array): void {
    const at = this.end;
    const bytes = this.withRoom(text.length);
    if (text.length > LONGEST_LOOP) bytes.set(text, at);
    else for (let i = 0; i < text.length; i++) bytes[at + i] = text[i];
    this.end = at + text.length;
  }

  putAscii(text: string): void {
    const bytes = this.withRoom(text.length);
    for (let i = 0; i < text.length; i++) bytes[this.end++] = text.charCodeAt(i);
  }

  putNumber(value: number): void {
    const at = this.end;
    const bytes = this.withRoom(MOST_DIGITS);
    let end = at + 1;
    for (let power = 10; power <= value; power *= 10) end++;
    for (let place = end - 1, rest = value; place >= at; place--) {
      const tens = Math.floor(rest / 10);
      bytes[place] = ZERO + (rest - tens * 10);
      rest = tens;
    }
    this.end = end;
  }

  /** A copy of what has been written. */
  written(): Uint8Array {
    return this.bytes.slice(0, this.end);
  }

  private withRoom(more: number): Uint8Array {
    if (this.end + more > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.end + more));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    return this.bytes;
  }
}
