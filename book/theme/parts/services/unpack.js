// Undoes the supervisors' compression. Neither service has a library that would do: a C++ program
// can link none, and on a Recording, xz needs about three times the room that `byPrediction` does.

/**
 * For the playground, which has much room and little time: LZW, with two digits for a code, in base
 * 92 from `#`. Each code is a run of the bytes so far: an earlier code's, and one byte more.
 * @param {string} text
 */
export function byDictionary(text) {
  /** @type {number[]} */
  const bytes = [];
  /** @type {number[]} */
  const starts = [];
  for (let at = 0; at + 1 < text.length; at += 2) {
    const code = (text.charCodeAt(at) - 35) * 92 + text.charCodeAt(at + 1) - 35;
    starts.push(bytes.length);
    if (code < 256) bytes.push(code);
    else for (let from = starts[code - 256]; from <= starts[code - 255]; from++) bytes.push(bytes[from]);
  }
  return Uint8Array.from(bytes);
}

/** The digits are the characters from `#` on, but for the backslash, which JSON would double. */
const BASE = 91;
const [WINDOW, TOP] = [7, BASE ** 6];

/**
 * For Compiler Explorer, which has little room: `DIGITS!LENGTH`, an arithmetic code. For each byte
 * one bit says whether the model guessed it, and if not, its eight bits follow. A bit takes the less
 * room, the surer the model was of it.
 * @param {string} text
 */
export function byPrediction(text) {
  const [digits, length] = text.split('!');
  const bytes = new Uint8Array(Number(length ?? 0));
  if (!bytes.length) return bytes;
  const model = new Model();
  const decoder = new Decoder(digits, model);
  for (let at = 0; at < bytes.length; at++) {
    const guess = model.guess();
    let byte = decoder.answer(256 + guess) ? 256 + guess : 1;
    while (byte < 256) byte = byte * 2 + decoder.answer(byte);
    model.take((bytes[at] = byte - 256));
  }
  return bytes;
}

/** The digits are one long number. Each answer narrows the range that it is known to lie in. */
class Decoder {
  /** @param {string} digits @param {Model} model */
  constructor(digits, model) {
    this.digits = digits;
    this.model = model;
    this.read = 0;
    this.low = this.high = this.code = 0;
    while (this.read < WINDOW) this.shift();
  }

  /** Drops the first digit, on which both ends agree, and takes in the next. */
  shift() {
    const letter = this.digits.charCodeAt(this.read++);
    this.low = (this.low % TOP) * BASE;
    this.high = (this.high % TOP) * BASE + BASE - 1;
    this.code = (this.code % TOP) * BASE + letter - (letter > 92 ? 36 : 35);
  }

  /** @param {number} question @returns {number} 0 or 1 */
  answer(question) {
    const middle = this.low + Math.floor((this.high - this.low) / 65536) * this.model.chance(question);
    const answer = this.code <= middle ? 1 : 0;
    if (answer) this.high = middle;
    else this.low = middle + 1;
    this.model.learn(answer);
    while (this.high - this.low < TOP && Math.floor(this.low / TOP) === Math.floor(this.high / TOP)) this.shift();
    return answer;
  }
}

/** @type {(hash: number, more: number) => number} */
export function mix(hash, more) {
  const product = Math.imul(Math.imul(hash, 0x2f0b4c47) + more + 1, 0x1e3779b1);
  return product ^ (product >>> 15);
}

/** The sizes of the model's tables, less one. */
const [WEIGHTS, HISTORIES] = [(1 << 20) - 1, (1 << 18) - 1];

/**
 * Learns a stream as it goes, as records that end in a tab or a line break. Supervisor.java and
 * supervisor.cpp have the same model, which must agree with this one to the last bit.
 *
 * A *place* is where a byte stands: after the same one, three or eight records, or in the same
 * column of a record that began alike. Its *history* is the last four bytes that stood there. Each
 * *clue* is a hash of some of those, and has a weight for each question. Their sum gives the odds.
 */
class Model {
  constructor() {
    this.weights = new Int32Array(WEIGHTS + 1);
    this.histories = new Int32Array(HISTORIES + 1);
    this.places = new Int32Array(4);
    this.clues = new Int32Array(9);
    // Hashes of this record so far, of its first two bytes, and of the records before it.
    this.record = this.kind = this.one = this.three = this.eight = 0;
    // `hits` has a bit for each guess, set if it was right.
    this.column = this.hits = this.guessed = this.question = this.expected = 0;
  }

  /** The likeliest next byte. */
  guess() {
    const { places, clues, histories, record, kind } = this;
    clues[0] = record;
    clues[1] = places[0] = mix(this.one, record);
    clues[2] = places[1] = mix(this.three + 1, record);
    clues[3] = places[2] = mix(this.eight + 2, record);
    places[3] = mix(kind, this.column);
    const afterOne = histories[places[0] & HISTORIES];
    const afterThree = histories[places[1] & HISTORIES];
    const afterEight = histories[places[2] & HISTORIES];
    const above = histories[places[3] & HISTORIES];
    // With the next column, it can learn how a number counts up.
    const aboveNext = histories[mix(kind, this.column + 1) & HISTORIES];
    clues[4] = mix(places[3], above & 0xffffff);
    clues[5] = mix(kind + 1, ((aboveNext & 0xffff) << 8) | (above & 255));
    clues[6] = mix(places[0], afterOne);
    clues[7] = mix(record + 3, (afterThree << 16) | (afterEight & 0xffff));
    clues[8] = mix(kind + 2, ((this.hits & 255) << 8) | (above & 255));
    return (this.guessed = (this.column > 3 || !afterOne ? above : afterThree || afterOne) & 255);
  }

  /**
   * That the answer is 1, in 65536ths.
   * @param {number} question 256 more than a guess, or else a 1 followed by the byte's bits so far
   */
  chance(question) {
    let sum = 0;
    for (let at = 0; at < this.clues.length; at++) sum += this.weights[(this.clues[at] + question) & WEIGHTS] >> 8;
    // The sum is the logarithm of the odds, in 256ths of a bit.
    const size = Math.min(Math.abs(sum), 15 * 256);
    const lesser = ((1 << 24) / (256 + ((256 + (size & 255)) << (size >> 8)))) | 0;
    this.question = question;
    return (this.expected = sum > 0 ? 65536 - lesser : lesser);
  }

  /** @param {number} answer to the last question */
  learn(answer) {
    const change = (answer * 65536 - this.expected) >> 1;
    for (let at = 0; at < this.clues.length; at++) this.weights[(this.clues[at] + this.question) & WEIGHTS] += change;
  }

  /** @param {number} byte */
  take(byte) {
    const { places, histories } = this;
    for (let at = 0; at < places.length; at++) histories[places[at] & HISTORIES] = (histories[places[at] & HISTORIES] << 8) | byte;
    this.hits = (this.hits << 1) | (byte === this.guessed ? 1 : 0);
    this.record = mix(this.record, byte);
    if (this.column++ < 2) this.kind = this.record;
    if (byte !== 9 && byte !== 10) return;
    this.one = this.record;
    this.three = (this.three << 11) ^ this.record;
    this.eight = (this.eight << 4) ^ this.record;
    this.record = this.kind = this.column = 0;
  }
}
