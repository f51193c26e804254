// The probes of a C program that will not compile as C++. They write the records of read/mod.rs.
#define QUEENS_QUOTED(text) #text
#define QUEENS_JOINED(prefix, name) __asm__(QUEENS_QUOTED(prefix) name)
#ifdef _WIN32
int queens_duplicate(int, ...) QUEENS_JOINED(__USER_LABEL_PREFIX__, "_dup");
#else
int queens_duplicate(int, int, ...) QUEENS_JOINED(__USER_LABEL_PREFIX__, "fcntl");
#endif

struct queens_frame { int function; long result; };
static struct { unsigned long long calls, alive, depth; } queens_counts[QUEENS_FUNCTIONS + 1];
// A copy of standard output, which the program does not know.
static FILE* queens_channel;
static long queens_room = QUEENS_LIMIT, queens_depth, queens_values;
static __thread int queens_is_main;

#define QUEENS_IS_ON (queens_is_main && queens_room > 0)
#define QUEENS_RECORD(format, ...) (fflush(stdout), fprintf(queens_channel, "\020\036" format "\t\037", ##__VA_ARGS__), fflush(queens_channel))

__attribute__((destructor)) static void queens_count(void) {
    for (int at = 0; at < QUEENS_FUNCTIONS; at++) QUEENS_RECORD("N%d,%llu,%llu", at, queens_counts[at].calls, queens_counts[at].depth);
}

__attribute__((constructor)) static void queens_start(void) {
    queens_is_main = 1;
    queens_channel = fdopen(queens_duplicate(1, 0, 3), "wb");
}

// Steps are kept up to a depth of 2000.
static void queens_step(void) {
    if (--queens_room > 0 && queens_depth <= 2000) return;
    queens_room = 0;
    QUEENS_RECORD("X"), queens_count();
}

static int queens_enter(int function) {
    if (!queens_is_main) return function;
    if (++queens_counts[function].calls % (1 << 22) == 0) queens_count();
    if (++queens_counts[function].alive > queens_counts[function].depth) queens_counts[function].depth++;
    queens_depth++;
    if (QUEENS_IS_ON) QUEENS_RECORD("(%d", function);
    return function;
}

static void queens_entered(void) {
    if (QUEENS_IS_ON) QUEENS_RECORD(")"), queens_step();
}

static void queens_leave(struct queens_frame* frame) {
    if (QUEENS_IS_ON) frame->result < 0 ? QUEENS_RECORD("R") : QUEENS_RECORD("R%ld", frame->result), queens_step();
    if (queens_is_main) queens_counts[frame->function].alive--, queens_depth--;
}

// Writes a record that has a value for its text, and gives the number of that value.
static long queens_value(char record, char kind, const void* value) {
    switch (kind) {
    case 'b': QUEENS_RECORD("%c%s", record, *(const _Bool*)value ? "true" : "false"); break;
    case 'c': QUEENS_RECORD("%c'\\u{%x}'", record, *(const unsigned char*)value); break;
    case 'i': QUEENS_RECORD("%c%d", record, *(const int*)value); break;
    case 'u': QUEENS_RECORD("%c%u", record, *(const unsigned*)value); break;
    case 'l': QUEENS_RECORD("%c%ld", record, *(const long*)value); break;
    case 'L': QUEENS_RECORD("%c%lld", record, *(const long long*)value); break;
    case 'f': QUEENS_RECORD("%c%.7g", record, *(const float*)value); break;
    case 'd': QUEENS_RECORD("%c%.12g", record, *(const double*)value); break;
    default: QUEENS_RECORD("%c?", record);
    }
    return queens_values++;
}

#define QUEENS_VALUE(record, value) queens_value(record, _Generic(value, _Bool: 'b', char: 'c', int: 'i', unsigned: 'u', \
    long: 'l', long long: 'L', float: 'f', double: 'd', default: '?'), &value)
#define QUEENS_ENTER(function) struct queens_frame queens_own __attribute__((cleanup(queens_leave))) = {queens_enter(function), -1}
#define QUEENS_SEE(variable, value) if (QUEENS_IS_ON) { \
    __auto_type queens_copy = value; long queens_number = QUEENS_VALUE('V', queens_copy); QUEENS_RECORD("=%d,%ld", variable, queens_number); }
#define QUEENS_RESULT(...) ({ queens_type queens_result = (__VA_ARGS__); \
    if (QUEENS_IS_ON) queens_own.result = QUEENS_VALUE('V', queens_result); queens_result; })
// A call that has no result is only made.
#define QUEENS_IS_VOID(...) __builtin_types_compatible_p(__typeof__(__VA_ARGS__), void)
#define QUEENS_ANSWER(...) { __auto_type queens_answer = __builtin_choose_expr(QUEENS_IS_VOID((__VA_ARGS__)), ((__VA_ARGS__), 0), (__VA_ARGS__)); \
    if (!QUEENS_IS_VOID((__VA_ARGS__))) QUEENS_VALUE('A', queens_answer); }
