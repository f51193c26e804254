// The probes of a C++ program, which write the records of read/mod.rs.
#define QUEENS_QUOTED(text) #text
#define QUEENS_JOINED(prefix, name) __asm__(QUEENS_QUOTED(prefix) name)
#define QUEENS_SYMBOL(name) QUEENS_JOINED(__USER_LABEL_PREFIX__, name)

namespace queens_probes {

int flush(void*) QUEENS_SYMBOL("fflush");
void* on_signal(int, void (*)(int)) QUEENS_SYMBOL("signal");
int raise_signal(int) QUEENS_SYMBOL("raise");
void exit_now(int) QUEENS_SYMBOL("_Exit");
int get_limit(int, unsigned long*) QUEENS_SYMBOL("getrlimit");
int set_limit(int, unsigned long*) QUEENS_SYMBOL("setrlimit");
int exceptions() QUEENS_SYMBOL("_ZSt19uncaught_exceptionsv");

// Steps are kept up to this depth, and up to this many bytes of values looked at.
const long DEEPEST = 250000, RECORDED_DEPTH = 2000, WORK = 200 << 20;
// An effect is a bit for each variable that is assigned, and this if any object may change.
const long ANYTHING = 1 << 30;

struct Count { Number calls, alive, depth; };
// What was last said of a variable, and the bytes that it had.
struct Seen { Number frame, value, identity, epoch; Bytes copy; };
struct Known { Bytes text; Number number; };
struct Frame;

static Count counts[FUNCTIONS + 1];
static Seen seen[VARIABLES + 1];
static Known known[1 << 21];
static Bytes wire;
static Text text;
static Frame* top;
// The epoch moves on whenever an object may have changed.
static Number epoch = 1, frames, values;
static long room = LIMIT, work, depth, due;
static bool is_on = true, is_stale;
static thread_local bool is_main;
static Size stack_base, stack_room = sizeof(long) == 4 ? 800 << 10 : 7 << 20;

inline void send() {
    __builtin_printf("\x10\x1e%.*s\x1f", (int)wire.length, wire.start);
    wire.length = 0;
}

inline void record(char kind, Number number, char then = '\t') { wire.add(kind), wire.number(number), wire.add(then); }

inline void count() {
    for (int at = 0; at < FUNCTIONS; at++) {
        record('N', at, ','), wire.number(counts[at].calls), record(',', counts[at].depth);
    }
    send(), flush(nullptr);
}

inline bool step() {
    if (--room > 0 && work < WORK && depth <= RECORDED_DEPTH && values < 1 << 20) return send(), true;
    is_on = false;
    return wire.add("X\t"), count(), true;
}

static struct Run {
    Run() {
        is_main = true;
        stack_base = (Size)__builtin_frame_address(0);
#ifdef __linux__
        // The probes make frames larger, and Linux lets the stack grow to match.
        unsigned long limit[2];
        if (!get_limit(3, limit) && (limit[0] = 120 << 20, !set_limit(3, limit))) stack_room = 100 << 20;
#endif
        const int fatal[] = {4, 5, 6, 7, 8, 10, 11};
        for (int signal : fatal) on_signal(signal, [](int signal) { on_signal(signal, nullptr), count(), raise_signal(signal); });
    }
    ~Run() { count(); }
} run;

// The number of the value in `text`.
inline Number number() {
    Number hash = text.length, word;
    text.add("\0\0\0\0\0\0\0\0", 8), text.length -= 8, work += text.length;
    for (Size at = 0; at < text.length; at += 8) {
        __builtin_memcpy(&word, text.start + at, 8);
        hash = (hash ^ hash >> 29 ^ word) * 0x9E3779B97F4A7C15;
    }
    Size slot = hash >> 43;
    while (known[slot].text.start && !known[slot].text.equals(text.start, text.length)) slot = (slot + 1) % (1 << 21);
    if (!known[slot].text.start) {
        known[slot].text.add(text.start, text.length), known[slot].number = values++;
        wire.add('V'), wire.add(text.start, text.length), wire.add('\t');
    }
    return known[slot].number;
}

inline Text& fresh() { return text.length = text.cells = text.identity = 0, text; }

bool at(int function);

struct Frame {
    int function, thrown = exceptions();
    Frame* below = top;
    void* looks;
    bool (*look)(void*);
    Number serial = 0, seen_epoch = 0;
    long effect = ANYTHING - 1, result = -1;

    template <class Looks> Frame(int function, Looks& looks) : function(function), looks(&looks) {
        look = [](void* looks) -> bool { return (*(Looks*)looks)(); };
        enter();
    }

    void enter() {
        Count& own = counts[function];
        if (__atomic_add_fetch(&own.calls, 1, __ATOMIC_RELAXED) % (1 << 22) == 0 && is_main) count();
        if (!is_main || text.depth) return;
        if (++own.alive > own.depth) own.depth = own.alive;
        if (++depth > DEEPEST || stack_base - (Size)this > stack_room) wire.add("O\t"), count(), exit_now(1);
        if (!below || below->effect & ANYTHING) epoch++;
        serial = ++frames, top = this;
        if (is_on) record('(', function), at(function), wire.add(")\t"), step();
        // With no lines, nothing says what the function may change.
        effect = ANYTHING;
    }

    ~Frame() {
        if (!serial) return;
        if (at(function)) {
            exceptions() > thrown ? wire.add("T\t") : result < 0 ? wire.add("R\t") : record('R', result);
            step();
        }
        counts[function].alive--, depth--, top = below;
    }
};

inline bool is_heard(int function) { return is_on && is_main && top && top->function == function && !text.depth; }
inline bool pass(bool) { return true; }

bool at(int function) {
    if (!is_heard(function)) return false;
    if (top->effect & ANYTHING) epoch++;
    due = top->effect, is_stale = top->seen_epoch != epoch;
    top->effect = 0, top->seen_epoch = epoch;
    return !(due || is_stale) || top->look(top->looks);
}

inline bool line(int site, long effect) { return top->effect = effect, wire.number(site), wire.add('\t'), step(); }
inline bool is_assigned(int variable) { return due >> variable % 30 & 1; }

inline bool tell(int variable, Number frame, Number value, Number identity) {
    Seen& last = seen[variable];
    if ((frame && is_assigned(variable)) || last.frame != frame || last.value != value + 1 || last.identity != identity) {
        record('=', variable, ','), wire.number(value);
        identity ? record(',', identity) : wire.add('\t');
    }
    last.frame = frame, last.value = value + 1, last.identity = identity, last.epoch = epoch;
    return true;
}

template <class T> struct Shape { enum { IS_POINTER = 0, IS_PLAIN = !__is_class(T), ITEM = sizeof(T) }; };
template <class T> struct Shape<T*> { enum { IS_POINTER = 1, IS_PLAIN = 0, ITEM = sizeof(T*) }; };
template <class T, Size N> struct Shape<T[N]> { enum { IS_POINTER = 0, IS_PLAIN = Shape<T>::IS_PLAIN, ITEM = sizeof(T) }; };

template <class T> bool look(int variable, Number frame, const T& value, bool is_lent) {
    const void* start = (const void*)__builtin_addressof(value);
    bool is_array = sizeof(T) != Shape<T>::ITEM;
    Seen& last = seen[variable];
    // A reference to the first item of an array must not hide the array.
    if (is_array || (is_lent && block(start).start != start)) note(start, sizeof(T), Shape<T>::ITEM);
    Number identity = is_lent || is_array || __is_class(T) ? Text::identify(start, sizeof(T)) : 0;
    // Comparing bytes is far quicker than writing them out.
    bool is_copied = Shape<T>::IS_PLAIN && sizeof(T) <= 1 << 16;
    bool is_same = is_copied ? last.copy.equals(start, sizeof(T)) : !frame && last.epoch == epoch && last.identity == identity;
    if (is_same && last.value) return tell(variable, frame, last.value - 1, identity);
    if (is_copied) last.copy.length = 0, last.copy.add(start, sizeof(T));
    fresh().write(value);
    return tell(variable, frame, number(), Shape<T>::IS_POINTER ? text.identity : identity);
}
template <class R, class... Arguments> bool look(int, Number, R (&)(Arguments...), bool) { return true; }

template <class T> bool share(int variable, const T& value) { return !is_stale || look(variable, 0, value, true); }
template <class T> bool see(int variable, const T& value, bool is_lent) {
    return !(is_stale || is_assigned(variable)) || look(variable, top->serial, value, is_lent);
}
template <class T, int N> bool see_array(int variable, const T* first, const Size (&sizes)[N]) {
    if (!is_stale && !is_assigned(variable)) return true;
    note(first, sizes[0], sizes[1]), fresh().array(first, sizes, N - 1);
    seen[variable].copy.length = 0;
    return tell(variable, top->serial, number(), Text::identify(first, sizes[0]));
}

template <class T> void returned(int function, const T& value) {
    if (is_heard(function)) fresh().write(value), top->result = number();
}
// By value, since a class's constant may have no address.
inline void returned(int function, int value) { returned<int>(function, value); }
inline void returned(int function, long long value) { returned<long long>(function, value); }

// `Tap{f}, value` is the value. The built-in comma serves if there is none.
struct Tap { int function; };
template <class T> T&& operator,(Tap tap, T&& value) { return returned(tap.function, value), static_cast<T&&>(value); }
template <class T> T same(T value) { return value; }

struct Answer {};
template <class T> void operator,(Answer, const T& value) { fresh().write(value), record('A', number()); }

}  // namespace queens_probes
