// Is linked with one C++ program, and runs it once for each job of a batch, inside one request
// to Compiler Explorer. ../batch.js describes the plan and the reply. It starts before any of
// the program does, and each job is a child that returns from here into `main`.
#pragma GCC optimize("O2")
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

namespace {

const long HEAD = 4 << 20, TAIL = 2000, RESERVE = 1000, CHUNK = 1 << 16;
// What a job's three lines take in the reply, beyond their heads and tails.
const long LABELS = 200;
// The milliseconds past the deadline for which packing may go on.
const long GRACE = 2500;

// The start and the end of a stream.
struct Kept {
    unsigned char head[HEAD + CHUNK], tail[TAIL + CHUNK];
    long head_length, tail_length, length;
    // How many bytes are still to be skipped, and the hash of those that have been.
    long skip;
    unsigned skipped;
};

struct Job {
    long time, memory, output;
    const char* input;
};

Kept streams[2];
long deadline, room;

long least(long a, long b) { return a < b ? a : b; }

long milliseconds() {
    timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

__attribute__((always_inline)) inline unsigned mix(unsigned hash, unsigned more) {
    unsigned product = (hash * 0x2f0b4c47 + more + 1) * 0x1e3779b1;
    return product ^ product >> 15;
}

// The model of ../unpack.js, which explains it, and the arithmetic coder that it reads.
struct Packer {
    static const unsigned WEIGHTS = (1 << 20) - 1, HISTORIES = (1 << 18) - 1;
    static const long BASE = 91, WINDOW = 7, TOP = BASE * BASE * BASE * BASE * BASE * BASE;
    int weights[WEIGHTS + 1];
    unsigned histories[HISTORIES + 1], clues[9], record, kind, one, three, eight, column, hits;
    long low, high;
    char* end;

    void shift() {
        long digit = low / TOP;
        *end++ = '#' + digit + ('#' + digit >= '\\');
        low = low % TOP * BASE, high = high % TOP * BASE + BASE - 1;
    }

    void answer(unsigned question, bool is_yes) {
        int sum = 0;
        for (unsigned clue : clues) sum += weights[(clue + question) & WEIGHTS] >> 8;
        int size = least(abs(sum), 15 * 256), lesser = (1 << 24) / (256 + ((256 + (size & 255)) << (size >> 8)));
        int chance = sum > 0 ? 65536 - lesser : lesser;
        for (unsigned clue : clues) weights[(clue + question) & WEIGHTS] += (is_yes * 65536 - chance) >> 1;
        long middle = low + (high - low) / 65536 * chance;
        is_yes ? high = middle : low = middle + 1;
        while (low / TOP == high / TOP) shift();
    }

    void add(unsigned byte) {
        unsigned places[] = {mix(one, record), mix(three + 1, record), mix(eight + 2, record), mix(kind, column)};
        unsigned after_one = histories[places[0] & HISTORIES], after_three = histories[places[1] & HISTORIES];
        unsigned after_eight = histories[places[2] & HISTORIES], above = histories[places[3] & HISTORIES];
        unsigned above_next = histories[mix(kind, column + 1) & HISTORIES];
        clues[0] = record, clues[1] = places[0], clues[2] = places[1], clues[3] = places[2];
        clues[4] = mix(places[3], above & 0xffffff);
        clues[5] = mix(kind + 1, (above_next & 0xffff) << 8 | (above & 255));
        clues[6] = mix(places[0], after_one);
        clues[7] = mix(record + 3, after_three << 16 | (after_eight & 0xffff));
        clues[8] = mix(kind + 2, (hits & 255) << 8 | (above & 255));
        unsigned guess = (column > 3 || !after_one ? above : after_three ? after_three : after_one) & 255;
        answer(256 + guess, byte == guess);
        for (int bit = 7; byte != guess && bit >= 0; bit--) answer((256 + byte) >> (bit + 1), byte >> bit & 1);

        for (unsigned place : places) histories[place & HISTORIES] = histories[place & HISTORIES] << 8 | byte;
        hits = hits << 1 | (byte == guess);
        record = mix(record, byte);
        if (column++ < 2) kind = record;
        if (byte != '\t' && byte != '\n') return;
        one = record, three = three << 11 ^ record, eight = eight << 4 ^ record;
        record = kind = column = 0;
    }
};

// Writes as many of the bytes into `text` as there is room and time for, and says how many that is.
long pack(const unsigned char* bytes, long length, long room, char* text) {
    *text = 0;
    if (!length) return 0;
    auto packer = (Packer*)calloc(1, sizeof(Packer));
    packer->high = Packer::TOP * Packer::BASE - 1, packer->end = text;
    long at = 0;
    for (; at < length && packer->end - text + 40 < room; at++) {
        if (at % CHUNK == CHUNK - 1 && milliseconds() > deadline + GRACE) break;
        packer->add(bytes[at]);
    }
    for (int digit = 0; digit < Packer::WINDOW; digit++) packer->shift();
    sprintf(packer->end, "!%ld", at);
    free(packer);
    return at;
}

// The head, the gap and the tail, in about `share` characters at most.
void write_out(int stream, long share) {
    static char head[CHUNK], tail[CHUNK];
    Kept& kept = streams[stream - 1];
    long ending = least(kept.tail_length, share / 4);
    if (pack(kept.tail + kept.tail_length - ending, ending, share, tail) < ending) ending = *tail = 0;
    long taken = pack(kept.head, least(kept.head_length, kept.length - ending), share - strlen(tail), head);
    dprintf(stream, "queens-stream %s %ld %s\n", head, kept.length - ending - taken, tail);
    room -= strlen(head) + strlen(tail);
    kept.head_length = kept.tail_length = kept.length = 0;
}

// Waits a moment for output, and says whether there was any.
bool take_output(pollfd (&pipes)[2], int wait) {
    if (poll(pipes, 2, wait) <= 0) return false;
    for (int at = 0; at < 2; at++) {
        if (!pipes[at].revents) continue;
        Kept& kept = streams[at];
        long length = read(pipes[at].fd, kept.tail + kept.tail_length, kept.skip ? least(kept.skip, CHUNK) : CHUNK);
        if (length <= 0) {
            close(pipes[at].fd);
            pipes[at].fd = -1;
            continue;
        }
        if (kept.skip) {
            for (long byte = 0; byte < length; byte++) kept.skipped = mix(kept.skipped, kept.tail[byte]);
            kept.skip -= length;
            continue;
        }
        if (kept.length < HEAD) {
            memcpy(kept.head + kept.length, kept.tail + kept.tail_length, length);
            kept.head_length += length;
        }
        kept.length += length;
        long held = kept.tail_length + length;
        kept.tail_length = least(held, TAIL);
        memmove(kept.tail, kept.tail + held - kept.tail_length, kept.tail_length);
    }
    return true;
}

// Milliseconds of processor time, and bytes in use.
void measure(pid_t child, long& spent, long& memory) {
    char path[40];
    snprintf(path, sizeof path, "/proc/%d/stat", child);
    FILE* stat = fopen(path, "r");
    if (!stat) return;
    long user, kernel, pages;
    const char* form = "%*[^)]) %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %*s %*s %*s %*s %*s %*s %*s %*s %ld";
    if (fscanf(stat, form, &user, &kernel, &pages) == 3) spent = (user + kernel) * 10, memory = pages * 4096;
    fclose(stat);
}

// Follows the child to its end or to a limit, and names which.
const char* watch(pid_t child, pollfd (&pipes)[2], const Job& job, int& status, long& spent) {
    const char* end = nullptr;
    auto is_flood = [&] { return streams[0].length > job.output || streams[1].length > job.output; };
    long memory = 0, last_work = milliseconds(), last_look = 0;
    while (!end) {
        take_output(pipes, 4);
        long now = milliseconds(), before = spent;
        if (now - last_look < 4) continue;
        last_look = now;
        measure(child, spent, memory);
        if (spent > before) last_work = now;
        if (int how; waitpid(child, &how, WNOHANG) == child) {
            child = 0;
            status = WIFEXITED(how) ? WEXITSTATUS(how) : WTERMSIG(how);
            // Only the system's own guard on memory sends SIGKILL.
            end = WIFEXITED(how) ? "exited" : status == SIGKILL ? "out-of-memory" : "signalled";
        } else if (is_flood()) end = "flood";
        else if (memory > job.memory) end = "out-of-memory";
        else if (spent > job.time) end = "out-of-time";
        else if (now - last_work > 5000) end = "idle";
        else if (now > deadline) end = "late";
    }
    if (child) kill(child, SIGKILL), waitpid(child, nullptr, 0);
    while (!is_flood() && take_output(pipes, 0)) {}
    for (pollfd& open_end : pipes) close(open_end.fd);
    return is_flood() ? "flood" : end;
}

// The fields of the plan. The program's own `stdin` must stay unread.
char** read_plan(long& count) {
    FILE* plan = fdopen(dup(0), "r");
    char** fields = nullptr;
    for (count = 0;; count++) {
        fields = (char**)realloc(fields, (count + 1) * sizeof(char*));
        fields[count] = nullptr;
        if (size_t size = 0; getdelim(&fields[count], &size, 0, plan) < 0) break;
    }
    fclose(plan);
    return fields;
}

__attribute__((constructor(101))) void supervise() {
    long count, too_long = __LONG_MAX__;
    char** fields = read_plan(count);
    deadline = milliseconds() + atol(fields[0]);
    room = least(atol(fields[1]), CHUNK), streams[0].skip = atol(fields[8]);
    // The harness finds the line of a crash with addr2line, which is kept beside the compiler.
    setenv("PATH", "/opt/compiler-explorer/gcc-" __VERSION__ "/bin:/usr/bin", 1);
    rlimit no_core = {0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    for (long at = 9; at + 4 <= count; at += 4) {
        Job job = {atol(fields[at]), atol(fields[at + 1]), atol(fields[at + 2]), fields[at + 3]};
        if (job.time >= too_long) break;
        int input = memfd_create("input", 0), out[2], err[2];
        if (pwrite(input, job.input, strlen(job.input), 0) < 0 || pipe(out) || pipe(err)) _exit(1);
        pid_t child = fork();
        if (child < 0) _exit(1);
        if (child == 0) dup2(input, 0), dup2(out[1], 1), dup2(err[1], 2);
        close(input), close(out[1]), close(err[1]);
        if (child == 0) {
            close(out[0]), close(err[0]);
            return;
        }
        pollfd pipes[2] = {{out[0], POLLIN, 0}, {err[0], POLLIN, 0}};
        int status = 0;
        long spent = 0, after = (count - at) / 4 - 1;
        const char* end = watch(child, pipes, job, status, spent);
        // The shorter stream may have half of the job's room, and the longer has what is left.
        int shorter = streams[0].length < streams[1].length ? 1 : 2;
        room -= LABELS;
        write_out(shorter, (room - RESERVE * after) / 2);
        write_out(3 - shorter, room - RESERVE * after);
        dprintf(1, "queens-end %s %d %ld %d\n", end, status, spent, (int)streams[0].skipped);
        if (!strcmp(end, "late")) break;
        if (strcmp(end, "exited") && strcmp(end, "signalled")) too_long = job.time;
    }
    _exit(0);
}

}  // namespace
