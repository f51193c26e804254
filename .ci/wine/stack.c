// When a stack is full, Wine has no room left to look for a handler, and ends the program with
// status 0. This ends it as Windows does. It is linked into each program that is compiled.
#include <windows.h>

static LONG WINAPI end(EXCEPTION_POINTERS* fault) { return TerminateProcess(GetCurrentProcess(), STATUS_STACK_OVERFLOW); }

// Rust has a handler too, which says what happened, so ours goes after it.
static LONG WINAPI end_last(EXCEPTION_POINTERS* fault) {
    if (fault->ExceptionRecord->ExceptionCode == STATUS_STACK_OVERFLOW) AddVectoredExceptionHandler(0, end);
    return EXCEPTION_CONTINUE_SEARCH;
}

__attribute__((constructor)) static void watch(void) { AddVectoredExceptionHandler(0, end_last); }
