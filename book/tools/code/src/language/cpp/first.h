// Read before a program in C or C++, so that older toolchains tell of a crash as the others do.
// It includes nothing, and takes no name that the program might want.
#pragma GCC system_header
#define QUEENS_FIRST_QUOTED(text) #text
#define QUEENS_FIRST_SYMBOL(prefix, name) __asm__(QUEENS_FIRST_QUOTED(prefix) name)

// Until GCC 12, the library says why a check failed on standard output, where the abort loses it.
#if defined(__cplusplus) && !defined(__clang__) && __GNUC__ < 12
int queens_write(int, const char*, __SIZE_TYPE__) QUEENS_FIRST_SYMBOL(__USER_LABEL_PREFIX__, "write");

inline int queens_printf(const char* format, ...) {
    __builtin_va_list values;
    __builtin_va_start(values, format);
    if (!__builtin_strstr(format, "Assertion '%s' failed")) return __builtin_vprintf(format, values);
    static char said[1 << 14];
    __builtin_vsnprintf(said, sizeof said - 1, format, values);
    return queens_write(2, said, __builtin_strlen(said));
}
#define __builtin_printf queens_printf
#endif

// MinGW ends an abort with status 3, as if the program had returned that. This is Windows' own status for it.
#ifdef _WIN32
void* queens_signal(int, void (*)(int)) QUEENS_FIRST_SYMBOL(__USER_LABEL_PREFIX__, "signal");
void queens_exit(int) QUEENS_FIRST_SYMBOL(__USER_LABEL_PREFIX__, "_exit");

static void queens_aborted(int signal) { queens_exit(0xC0000409); }
__attribute__((constructor(101))) static void queens_watch(void) { queens_signal(22, queens_aborted); }
#endif
