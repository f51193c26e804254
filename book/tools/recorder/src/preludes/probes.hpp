// The probes of a C++ program, which write the records of read/mod.rs.
#define QUEENS_QUOTED(text) #text
#define QUEENS_JOINED(prefix, name) __asm__(QUEENS_QUOTED(prefix) name)
#define QUEENS_SYMBOL(name) QUEENS_JOINED(__USER_LABEL_PREFIX__, name)

namespace queens_probes {

int flush(void*) QUEENS_SYMBOL("fflush");
Size write_bytes(const void*, Size, Size, void*) QUEENS_SYMBOL("fwrite");
#ifdef _WIN32
int duplicate(int) QUEENS_SYMBOL("_dup");
void* stream_of(int, const char*) QUEENS_SYMBOL("_fdopen");
#else
// Not `dup`, which a program may well have for the name of a variable.
int control(int, int, ...) QUEENS_SYMBOL("fcntl");
inline int duplicate(int descriptor) { return control(descriptor, 0, 3); }
void* stream_of(int, const char*) QUEENS_SYMBOL("fdopen");
#endif
void* on_signal(int, void (*)(int)) QUEENS_SYMBOL("signal");
int raise_signal(int) QUEENS_SYMBOL("raise");
void exit_now(int) QUEENS_SYMBOL("_Exit");
int get_limit(int, unsigned long*) QUEENS_SYMBOL("getrlimit");
int set_limit(int, unsigned long*) QUEENS_SYMBOL("setrlimit");
int exceptions() QUEENS_SYMBOL("_ZSt19uncaught_exceptionsv");

// The usual stack has this many bytes, and cannot hold this many frames.
#ifdef _WIN32
const long USUAL_STACK = 2 << 20;
#else
const long USUAL_STACK = 8 << 20;
#endif
const long DEEPEST = USUAL_STACK / 16;
// Steps are kept up to this depth, and up to this many bytes of values looked at.
const long RECORDED_DEPTH = 2000, WORK = 200 << 20;
// An effect is a bit for each variable that is assigned, one if any object may change, and one if it may print.
const Number ANYTHING = 1 << 30, LOUD = ANYTHING * 2;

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
// By depth, the serial of the frame there.
static Number serials[RECORDED_DEPTH + 2];
// The epoch moves on whenever an object may have changed.
static Number epoch = 1, frames, values;
static Number due;
static long room = LIMIT, work, depth;
static bool is_on = true, is_stale, was_loud = true, is_deep;
static thread_local bool is_main;
// The line that is running, which is known even when no more steps are kept.
static thread_local int line_now;
// If the last thing to happen was that a function ran off its end: that function, plus one.
static thread_local int fallen;
static long long stack_base, stack_room = sizeof(long) == 4 ? 800 << 10 : 7 << 20;
// The limit to which we have raised the usual stack, if we have.
static unsigned long raised_stack;
// A copy of standard output, which the program does not know.
static void* channel;

inline void send() {
    wire.add('\x1f');
    write_bytes("\x10\x1e", 1, 2, channel), write_bytes(wire.start, 1, wire.length, channel), flush(channel);
    wire.length = 0;
}

inline void record(char kind, Number number, char then = '\t') { wire.add(kind), wire.number(number), wire.add(then); }

inline void count() {
    for (int at = 0; at < FUNCTIONS; at++) {
        record('N', at, ','), wire.number(counts[at].calls), record(',', counts[at].depth);
    }
    flush(nullptr), send();
}

// What the last line printed must come before this step, and what the next prints after.
inline bool step(bool is_loud) {
    if (was_loud) flush(nullptr);
    was_loud = is_loud;
    if (--room <= 0 || work > WORK || depth > RECORDED_DEPTH || values >= 1 << 20 || identities > PLACES / 2) {
        is_on = false;
        wire.add("X\t"), count();
    } else if (is_loud || wire.length > 4000) {
        send();
    }
    return true;
}

inline void crash(int signal) {
    on_signal(signal, nullptr);
    // Newer compilers put a trap where a function ends without its `return`.
    if (fallen && (signal == 4 || signal == 5)) record('M', fallen - 1);
    record('L', line_now), count();
#ifdef _WIN32
    // A signal that is raised ends the program with status 3, as if it had returned that. These are the system's own.
    exit_now(signal == 11 ? 0xC0000005 : signal == 4 ? 0xC000001D : signal == 8 ? 0xC0000094 : 0xC0000409);
#endif
    raise_signal(signal);
}

// Only if the stack is still as we set it would the program's own surely have been full.
inline void overflow(int line) {
    unsigned long limit[2] = {};
#ifdef __linux__
    get_limit(3, limit);
#endif
    record(raised_stack && limit[0] == raised_stack ? 'O' : 'S', line), count(), exit_now(1);
}

#if defined(_WIN32) && !defined(__clang__)
// On Windows it is GCC's linker that is asked for a larger stack.
__asm__(".section .drectve\n.ascii \" -stack 0x7800000\"\n.text");
#endif

static struct Run {
    Run() {
        is_main = true;
        channel = stream_of(duplicate(1), "wb");
        stack_base = (Size)__builtin_frame_address(0);
#ifdef __linux__
        // The probes make frames larger, and Linux lets the stack grow to match.
        unsigned long limit[2];
        bool is_usual = !get_limit(3, limit) && limit[0] <= USUAL_STACK;
        if (limit[0] = 120 << 20, !set_limit(3, limit)) stack_room = 100 << 20, raised_stack = is_usual ? limit[0] : 0;
#elif defined(_WIN32) && !defined(__clang__)
        stack_room = 100 << 20;
#endif
        // The last is SIGABRT on Windows.
        const int fatal[] = {4, 5, 6, 7, 8, 10, 11, 22};
        for (int signal : fatal) on_signal(signal, crash);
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

inline Text& fresh() { return text.length = text.cells = text.identity = 0, text.serial++, text; }

bool at(int function);

struct Frame {
    int function, thrown = exceptions(), called_from = line_now;
    Frame* below = top;
    void* looks;
    bool (*look)(void*);
    Number serial = 0, seen_epoch = 0;
    Number effect = ANYTHING - 1;
    long result = -1;
    bool is_loud = true;

    template <class Looks> Frame(int function, Looks& looks) : function(function), looks(&looks) {
        look = [](void* looks) -> bool { return (*(Looks*)looks)(); };
        enter();
    }

    void enter() {
        Count& own = counts[function];
        if (__atomic_add_fetch(&own.calls, 1, __ATOMIC_RELAXED) % (1 << 22) == 0 && is_main) count();
        if (!is_main || text.depth) return;
        if (++own.alive > own.depth) own.depth = own.alive;
        long long used = stack_base - (long long)(Size)__builtin_frame_address(0);
        if (used > USUAL_STACK && !is_deep) is_deep = true, record('D', called_from);
        // A helper that happens to be the last to fit is not to blame.
        if ((++depth > DEEPEST || used > stack_room) && own.alive > 1) overflow(called_from);
        line_now = 0;
        if (!below || below->effect & ANYTHING) epoch++;
        serial = ++frames, top = this;
        if (depth < RECORDED_DEPTH + 2) serials[depth] = serial;
        if (is_on) record('(', function), at(function), wire.add(")\t"), step(!HAS_LINES);
        // With no lines, nothing says what the function may change.
        effect = ANYTHING;
    }

    ~Frame() {
        line_now = called_from;
        if (!serial) return;
        if (at(function)) {
            exceptions() > thrown ? wire.add("T\t") : result < 0 ? wire.add("R\t") : record('R', result);
            step(!below || below->is_loud);
        }
        counts[function].alive--, depth--, top = below;
    }
};

inline bool is_heard(int function) { return is_on && is_main && top && top->function == function && !text.depth; }
inline bool pass(bool) { return true; }
inline bool here(int line) { return line_now = line, fallen = 0, true; }

// At the end of a function that should have returned a value. That is a fault if anything uses the value.
inline void fall(const Frame& first) {
    fallen = first.function + 1;
    for (const Frame* frame = &first; frame && frame->serial; frame = frame->below) {
        Use use = frame->below ? use_of(frame->called_from, frame->function) : USED;
        if (use == DROPPED) return;
        if (use == USED) record('M', first.function, ','), wire.number(frame->called_from), wire.add('\t'), count(), exit_now(1);
    }
}

bool at(int function) {
    if (!is_heard(function)) return false;
    if (top->effect & ANYTHING) epoch++;
    due = top->effect, is_stale = top->seen_epoch != epoch;
    top->effect = 0, top->seen_epoch = epoch;
    return !(due || is_stale) || top->look(top->looks);
}

inline bool line(int site, Number effect) {
    top->effect = effect, top->is_loud = effect & LOUD;
    return wire.number(site), wire.add('\t'), step(top->is_loud);
}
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

// An array on the stack is sure to be there only while its frame is.
inline bool is_alive(const Block& array) { return array.frame && array.depth <= depth && serials[array.depth] == array.frame; }
inline void in_sight(const void* start) {
    Block& array = block(start);
    if (!is_alive(array)) array.depth = depth, array.frame = top->serial;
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
    if (is_array) in_sight(start);
    Number identity = is_array ? identify_array(start, sizeof(T)) : is_lent || __is_class(T) ? identify(value) : 0;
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
    note(first, sizes[0], sizes[1]), in_sight(first), fresh().array(first, sizes, N - 1);
    seen[variable].copy.length = 0;
    return tell(variable, top->serial, number(), identify_array(first, sizes[0]));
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
template <class T> void operator,(Answer, const T& value) {
    keep_whole(), fresh().write(value);
    wire.add('A'), wire.add(text.start, text.length), wire.add('\t');
}

}  // namespace queens_probes
