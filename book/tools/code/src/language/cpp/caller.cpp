// Follows a learner's C++. The tutor's harness/report.rs describes what it reads and writes.
// It is compiled at every check, so it does without <iostream>.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <execinfo.h>
extern "C" char __executable_start, etext;
#endif

namespace queens_harness {

int report = 2, last_line, last_words = -1;
bool is_program = true, is_loud = true;
char* stack_top;
thread_local bool is_calling_thread = false;

void record(std::string text) {
    for (char& c : text) c = c == '\n' ? '\v' : c;
    text = (is_program ? "\nqueens-report\n" : "") + text + "\n";
    if (::write(report, text.data(), text.size()) < 0) std::_Exit(1);
}

#ifdef __GLIBC__
// Not `popen`, since a service's sandbox has no shell.
std::FILE* output_of(std::vector<std::string>& command) {
    char* words[64] = {};
    for (std::size_t at = 0; at < command.size(); at++) words[at] = &command[at][0];
    int ends[2];
    if (::pipe(ends) != 0) return nullptr;
    if (::vfork() == 0) {
        ::dup2(ends[1], 1);
        ::dup2(ends[1], 2);
        ::execvp(words[0], words);
        ::_exit(1);
    }
    ::close(ends[1]);
    return ::fdopen(ends[0], "r");
}
#endif

// The innermost of the learner's lines on the stack, from the compiler's own addr2line.
int crash_line(bool is_exact) {
    int found = 0;
#ifdef __GLIBC__
    void* frames[48];
    char text[1024];
    bool is_relocated = (&__executable_start)[16] == 3;
    std::vector<std::string> command = {"addr2line", "-i", "-s", "-e", "/proc/" + std::to_string(::getpid()) + "/exe"};
    int count = is_loud ? ::backtrace(frames, 48) : 0, outside = 0;
    for (int at = 0; at < count; at++) {
        char* address = static_cast<char*>(frames[at]);
        if (address < &__executable_start || address >= &etext) {
            outside = at + 1;
            continue;
        }
        // Any other address is where a call will return to, just after its line.
        bool is_fault = is_exact && outside == at && at > 0;
        is_exact = is_exact && !is_fault;
        char* origin = is_relocated ? &__executable_start : nullptr;
        std::snprintf(text, sizeof text, "%zx", std::size_t(address - origin - !is_fault));
        command.push_back(text);
    }
    if (std::FILE* lines = count ? output_of(command) : nullptr) {
        for (int line; std::fgets(text, sizeof text, lines);) {
            bool is_ours = std::sscanf(text, "queens_learner.cpp:%d", &line) == 1;
            if (is_ours && line <= last_line && !found) found = line;
        }
        std::fclose(lines);
    }
#endif
    return found;
}

// What was written to standard error since the last look, as far as it is kept from the engine.
std::string drain() {
    std::string said;
    char bytes[4096];
    for (long size; last_words >= 0 && (size = ::read(last_words, bytes, sizeof bytes)) > 0;) said.append(bytes, size);
    return said.substr(said.size() > 1000 ? said.size() - 1000 : 0);
}

#ifndef _WIN32
sigjmp_buf next_call;
#endif

[[noreturn]] void crashed(const std::string& message, bool is_exact, bool can_go_on = true) {
    record("!" + std::to_string(crash_line(is_exact)) + " " + message);
#ifndef _WIN32
    static int crashes = 0;
    if (can_go_on && is_calling_thread && !is_program && ++crashes < 12) siglongjmp(next_call, 1);
#endif
    std::_Exit(1);
}

// Nothing catches the exception, so the stack is still as it was when it was thrown.
void on_exception() {
    std::string message = "terminate called";
    try {
        if (std::current_exception()) throw;
#ifdef _LIBCPP_VERSION
    } catch (const std::out_of_range& error) {
        // This library names only the container.
        message = std::string("std::out_of_range: ") + error.what();
#endif
    } catch (const std::exception& error) {
        message = error.what();
    } catch (...) {
    }
    crashed(message, false);
}

#ifndef _WIN32
void on_signal(int signal, siginfo_t* cause, void*) {
    long long depth = stack_top - static_cast<char*>(cause->si_addr);
    if (signal == SIGABRT) crashed("SIGABRT\n" + drain(), false);
    if (signal == SIGFPE) crashed("Floating point exception (division by zero)", true);
    if (signal == SIGILL || signal == SIGTRAP) crashed("SIGILL", true);
    if (depth > (1 << 16) && depth < (1 << 30)) {
        record("^");
        std::_Exit(1);
    }
    crashed("Segmentation fault", true, false);
}
#endif

bool watch(int last) {
    last_line = last;
    stack_top = static_cast<char*>(__builtin_frame_address(0));
    std::set_terminate(on_exception);
#ifndef _WIN32
    is_calling_thread = true;
    static char spare_stack[1 << 18];
    stack_t spare = {};
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    ::sigaltstack(&spare, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP}) ::sigaction(signal, &action, nullptr);
#endif
    return true;
}

// Passes over separators, and then over `mark` if it is next.
bool skip(char*& text, char mark) {
    while (*text == ' ' || *text == ',') text++;
    return *text == mark && ++text;
}

void take(char*& text, queens_int& number) {
    skip(text, ' ');
    number = std::strtoll(text, &text, 10);
}

void take(char*& text, std::string& string) {
    for (skip(text, '"'); *text++ != '"';) string += text[-1];
}

template <class T> void take(char*& text, std::pair<T, T>& square) {
    skip(text, '(');
    queens_harness::take(text, square.first);
    queens_harness::take(text, square.second);
    skip(text, ')');
}

template <class T> void take(char*& text, std::vector<T>& items) {
    for (skip(text, '['); !skip(text, ']');) queens_harness::take(text, items.emplace_back());
}

// The fields by which a node of a list or a tree leads to others.
template <class T> using Links = std::vector<T* T::*>;

template <class T> void take(char*& text, T*& node, const Links<T>& links) {
    skip(text, '[');
    node = skip(text, ']') ? nullptr : new T{};
    if (!node) return;
    node->value = std::strtoll(text, &text, 10);
    for (auto link : links) queens_harness::take(text, node->*link, links);
    skip(text, ']');
}

template <class T> std::string written(const T* node, const Links<T>& links, std::vector<const T*>& seen) {
    if (!node) return "[]";
    for (const T* earlier : seen) {
        if (earlier == node) return "null";
    }
    seen.push_back(node);
    std::string text = "[" + std::to_string(node->value);
    for (auto link : links) text += "," + queens_harness::written<T>(node->*link, links, seen);
    return text + "]";
}

template <class T> std::string written(const T* node, const Links<T>& links) {
    std::vector<const T*> seen;
    return queens_harness::written(node, links, seen);
}

template <class T, class = void> constexpr bool is_optional = false;
template <class T> constexpr bool is_optional<T, std::void_t<decltype(std::declval<T>().has_value())>> = true;
template <class T, class = void> constexpr bool is_range = false;
template <class T> constexpr bool is_range<T, std::void_t<decltype(std::declval<T>().begin())>> = true;

template <class T> std::string written(const T& value) {
    std::string text;
    [[maybe_unused]] auto add = [&](const auto& item) { text += (text.empty() ? "" : ",") + queens_harness::written(item); };
    if constexpr (std::is_arithmetic_v<T>) {
        return std::to_string(value);
    } else if constexpr (std::is_convertible_v<T, std::string>) {
        for (char c : std::string(value)) text += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
        return '"' + text + '"';
    } else if constexpr (is_optional<T>) {
        return value ? queens_harness::written(*value) : "null";
    } else if constexpr (is_range<T>) {
        for (const auto& item : value) add(item);
    } else {
        // A pair, a tuple, or the learner's own `struct Square`.
        const auto& [first, second] = value;
        add(first);
        add(second);
    }
    return "[" + text + "]";
}

void divert_output() {
    report = ::dup(1);
#ifdef _WIN32
    ::dup2(is_loud ? 2 : ::open("NUL", O_WRONLY), 1);
#else
    ::dup2(is_loud ? 2 : ::open("/dev/null", O_WRONLY), 1);
    // The library says there why it aborts. A full pipe only loses the learner's chatter.
    if (int ends[2]; !is_loud && ::pipe(ends) == 0) {
        for (int end : ends) ::fcntl(end, F_SETFL, O_NONBLOCK);
        ::dup2(ends[1], 2);
        last_words = ends[0];
    }
#endif
    if (is_loud) std::setvbuf(stdout, nullptr, _IONBF, 0);
}

int functions(int last, std::string (*call)(queens_int, char*)) {
    // These are static, to be safe from `siglongjmp`.
    static std::string plan;
    static std::size_t line = 0;
    static long long clock = -1;
    for (int c; (c = std::getchar()) != EOF;) plan += char(c);
    is_program = false;
    is_loud = plan[0] == 'l';
    divert_output();
    if (::write(report, "\nqueens-report\n", 15) < 0) return 1;
    watch(last);
#ifndef _WIN32
    sigsetjmp(next_call, 1);
#endif
    while ((line = plan.find('\n', line) + 1) < plan.size()) {
        char* text = &plan[line];
        queens_int function;
        take(text, function);
        drain();
        std::string answer = call(function, text);
        long long now = std::clock() * 1000LL / CLOCKS_PER_SEC;
        if (clock >= 0 && now > clock) record("@" + std::to_string(now - clock));
        clock = now;
        record("=" + answer);
    }
    return 0;
}

}  // namespace queens_harness
