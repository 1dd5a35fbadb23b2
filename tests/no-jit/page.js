// A stand-in for the page, under JavaScriptCore's shell: enough of it for this game and for release 2's.
// Whatever a browser would do in its own native code, such as drawing, takes no time here.

const [WIDTH, HEIGHT, PIXEL_RATIO] = [1688, 780, 2];
const NOTHING = -1;
const GL_STATUSES = [0x8b81, 0x8b82];
const FRAMEBUFFER_COMPLETE = 0x8cd5;
/** miniquad's numbers. */
export const [TOUCH_BEGINS, TOUCH_MOVES, TOUCH_ENDS] = [10, 11, 12];

export const cpuMs = () => $vm.currentCPUTime() * 1000;

/** @type {(text: string) => Uint8Array} */
const encode = (text) => Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0));
/** @type {(bytes: Uint8Array) => string} */
const decode = (bytes) => decodeURIComponent(escape(String.fromCharCode(...bytes)));

/** @typedef {{ label: string, pixels?: number[], children?: Shown[] }} Shown */
/** @type {(shown: Shown) => Shown[]} */
const flatten = (shown) => [shown, ...(shown.children ?? []).flatMap(flatten)];

export class Page {
  nowMs = 0;
  /** The game's own, since it was last taken. */
  spentMs = 0;
  /** @type {Uint8Array[]} */
  sent = [];
  /** The subprotocols of a socket that the game wants. */
  dialled = "";
  /** What it prints. @type {string[]} */
  lines = [];
  /** Whether the progress bar has given way to the game. */
  isUncovered = false;
  /** What the worker is to be given for the tune that the game wants. @type {number | Uint8Array} */
  tune = 0;
  /** What the player has handed to the page, until the game takes it.
   * @type {{ link?: string, file?: Uint8Array, language?: Uint8Array }} */
  given = {};
  /** @type {Uint8Array} */
  #offered = new Uint8Array();
  #shown = new Uint8Array();
  /** @type {number[]} */
  #timers = [];
  /** @type {Map<string, Uint8Array>} */
  #stored = new Map();
  #lastNumber = 0;
  #sockets = 0;
  #random = 1;
  #keepsPixels = false;

  /** @param {WebAssembly.Module} module @param {string} [room] */
  constructor(module, room) {
    /** @type {Record<string, Record<string, Function>>[]} */
    const [imports, answers] = [{ env: {}, page: {} }, { env: this.#graphics(), page: this.#page(room) }];
    for (const { module: part, name } of WebAssembly.Module.imports(module)) {
      this.#keepsPixels ||= name === "upload_image";
      const isAnOffer = /^(take_|read_|chosen_|answered_|own_seat|bookmark|replay|stored_keys)/.test(name);
      const number = () => (name.startsWith("glGen") || name.startsWith("glCreate") ? ++this.#lastNumber : 0);
      imports[part][name] = answers[part][name] ?? (isAnOffer && !name.endsWith("outcome") ? () => NOTHING : number);
    }
    this.game = /** @type {any} */ (new WebAssembly.Instance(module, imports).exports);
  }

  /** @param {(game: any) => void} call */
  enter(call) {
    const start = cpuMs();
    call(this.game);
    this.spentMs += cpuMs() - start;
  }

  /** Returns the game's work since the last frame: for messages, timers and fingers too. */
  frame() {
    if (this.#timers.some((due) => due <= this.nowMs)) {
      this.#timers = this.#timers.filter((due) => due > this.nowMs);
      this.enter((game) => game.on_timer());
    }
    this.enter((game) => game.frame());
    const spentMs = this.spentMs;
    this.spentMs = 0;
    return spentMs;
  }

  /** @returns {Shown[]} */
  shown() {
    const shown = JSON.parse(decode(this.#shown) || "[]");
    return shown.tree ? flatten(shown.tree) : shown;
  }

  /** The middle of the last control with such a label. @param {RegExp} label */
  find(label) {
    const pixels = this.shown().findLast((shown) => shown.pixels && label.test(shown.label))?.pixels;
    return pixels && [pixels[0] + pixels[2] / 2, pixels[1] + pixels[3] / 2];
  }

  /** @param {string | Uint8Array | undefined} value */
  offer(value) {
    if (value === undefined) return NOTHING;
    this.#offered = typeof value === "string" ? encode(value) : value;
    return this.#offered.length;
  }

  /** @param {number} slice */
  #bytes(slice) {
    const { buffer } = this.game.memory;
    const [start, length] = new Uint32Array(buffer, slice, 2);
    return new Uint8Array(buffer, start, length);
  }

  #graphics() {
    /** @type {(at: number, value: number) => void} */
    const write = (at, value) => void (new Int32Array(this.game.memory.buffer, at, 1)[0] = value);
    /** @type {(count: number, at: number) => void} */
    const make = (_, at) => write(at, ++this.#lastNumber);
    /** @type {(thing: number, name: number, at: number) => void} */
    const status = (_, name, at) => write(at, Number(GL_STATUSES.includes(name)));
    return {
      ...Object.fromEntries(["Textures", "Buffers", "Framebuffers", "VertexArrays"].map((kind) => [`glGen${kind}`, make])),
      glGetShaderiv: status,
      glGetProgramiv: status,
      glCheckFramebufferStatus: () => FRAMEBUFFER_COMPLETE,
      glGetString: () => {
        const version = encode("WebGL 1.0\0");
        const at = this.game.allocate_vec_u8(version.length);
        new Uint8Array(this.game.memory.buffer, at).set(version);
        return at;
      },
      canvas_width: () => WIDTH,
      canvas_height: () => HEIGHT,
      dpi_scale: () => PIXEL_RATIO,
      now: () => this.nowMs / 1000,
    };
  }

  /** Release 2 takes a glyph's pixels. Today's game takes their size, and the page keeps them.
   * @type {(text: number, size: number, swell: number) => number} */
  #drawText(text, size, swell) {
    const letters = decode(this.#bytes(text)).length;
    const [width, height] = [letters * size * 0.6, size * 0.75].map((side) => Math.ceil(side + 2 * swell) + 4);
    const header = Int32Array.of(width, height, 2, height - 2, 0, ++this.#lastNumber);
    if (this.#keepsPixels) return this.offer(new Uint8Array(header.buffer));
    const drawn = new Uint8Array(16 + 4 * width * height).fill(255);
    drawn.set(new Uint8Array(header.buffer, 0, 16));
    return this.offer(drawn);
  }

  /** @param {string} [room] */
  #page(room) {
    /** @type {(slice: number) => string} */
    const text = (slice) => decode(this.#bytes(slice));
    /** @param {number} json */
    const show = (json) => void (this.#shown = this.#bytes(json).slice());
    /** Release 2 names a shelf first, and hears of success by a 1. @param {number[]} slices */
    const store = (...slices) => {
      const [key, value] = slices.slice(-2);
      this.#stored.set(text(key), this.#bytes(value).slice());
      return slices.length - 2;
    };
    /** @param {"link" | "file" | "language"} kind */
    const take = (kind) => {
      const given = this.given[kind];
      delete this.given[kind];
      return this.offer(given);
    };
    const uncover = () => (this.isUncovered = true);
    return {
      take_offer: (/** @type {number} */ to) => new Uint8Array(this.game.memory.buffer, to).set(this.#offered),
      now_ms: () => this.nowMs,
      unix_ms: () => Date.UTC(2027, 1, 14) + this.nowMs,
      random: () => (this.#random = (this.#random * 48271) % 0x7fffffff) / 0x7fffffff,
      tab_id: () => 1,
      print: (/** @type {number} */ line) => this.lines.push(text(line)),
      report_panic: (/** @type {number} */ message) => {
        throw new Error(text(message));
      },
      offered_languages: () => this.offer('[{"tag":"de","name":"Deutsch","nameInEnglish":"German"}]'),
      automatic_language: () => this.offer("en"),
      opening_language: () => this.offer("en"),
      take_link: () => take("link"),
      take_chosen_file: () => take("file"),
      chosen_file_name: () => this.offer("a.giftfall"),
      language_source: () => take("language"),
      home_url: () => this.offer("http://party.test/"),
      page_address: () => this.offer("http://party.test/"),
      opening_room: () => this.offer(room),
      opening_name: () => this.offer(room && "Ada"),
      local_time: () => this.offer("14 Feb 2027, 00:00"),
      utc_time: () => this.offer("2027-02-14T00:00:00.000Z"),
      pixel_ratio: () => PIXEL_RATIO,
      wanted_text_zoom: () => 1,
      is_touched: () => 1,
      is_storage_lasting: () => 1,
      show_tree: show,
      show_controls: show,
      measure_text: (/** @type {number} */ slice) => this.#bytes(slice).length * 0.55,
      draw_text: this.#drawText.bind(this),
      is_backdrop_ready: () => 1,
      upload_backdrop: uncover,
      is_image_ready: () => 1,
      uncover,
      stored: (/** @type {number[]} */ ...slices) => this.offer(this.#stored.get(text(slices[slices.length - 1]))),
      store,
      keep_replay: () => 1,
      open_socket: (/** @type {number} */ _, /** @type {number} */ subprotocols) => {
        this.dialled ||= text(subprotocols);
        return ++this.#sockets;
      },
      send: (/** @type {number} */ socket, /** @type {number} */ message) => {
        if (socket === 1) this.sent.push(this.#bytes(message).slice());
      },
      wake_after: (/** @type {number} */ ms) => this.#timers.push(this.nowMs + ms),
      // Release 2 has its tunes by number.
      set_music: (/** @type {number} */ tune) => (this.tune = tune < 100 ? tune : this.#bytes(tune).slice()),
    };
  }
}
