// The first of three parts that go before a C++ program. They include no header, since
// its names could clash with the program's, and use the compiler's built-in functions.
namespace queens_probes {

typedef __SIZE_TYPE__ Size;
typedef unsigned long long Number;

// A pointer is followed only into memory that is known, which also gives an array's length.
struct Block {
    const void* start;
    Size bytes;
    // The size of one item. On the heap it is not known, and is 0.
    Size item;
    // Which of all the blocks taken from the heap it is, or 0.
    Number birth;
    // For an array: the depth and the serial of a frame that has it in sight.
    long depth;
    Number frame;
};

// A new block takes the place of an old one, which is then shown as unknown.
static Block blocks[1 << 18];

inline Block& block(const void* start) {
    return blocks[(Number)start * 0x9E3779B97F4A7C15 >> 46];
}

inline void* note(const void* start, Size bytes, Size item) {
    Block& known = block(start);
    if (known.start != start) known = {};
    if (known.bytes != bytes) known.frame = 0;
    known.start = start, known.bytes = bytes, known.item = item;
    return (void*)start;
}

static Number births;

inline void* taken(void* start, Size bytes) { return block(start) = {start, bytes, 0, ++births, 0, 0}, start; }

inline void* forget(void* start) {
    if (block(start).start == start) block(start).start = nullptr;
    return start;
}

inline void free(void* start) { __builtin_free(forget(start)); }

// Like C's `void*`, it converts to any pointer.
struct Memory {
    void* start;
    template <class T> operator T*() const { return (T*)start; }
};

inline Memory malloc(Size bytes) { return {taken(__builtin_malloc(bytes), bytes)}; }
inline Memory calloc(Size count, Size each) { return {taken(__builtin_calloc(count, each), count * each)}; }
inline Memory realloc(void* old, Size bytes) { return {taken(__builtin_realloc(forget(old), bytes), bytes)}; }

// An identity is a small number for an address and a kind, since a struct and its first field are in one place.
const Size PLACES = 1 << 20;
static struct { Number key, identity; } places[PLACES];
static Number identities, kinds;

inline Number identity_of(Number key) {
    Size slot = key * 0x9E3779B97F4A7C15 >> 44;
    while (places[slot].identity && places[slot].key != key) slot = (slot + 1) % PLACES;
    if (!places[slot].identity) places[slot] = {key, ++identities};
    return places[slot].identity;
}

inline Number identify_array(const void* start, Size bytes) { return identity_of(((Number)start ^ (Number)bytes << 48) * 2 + 1); }

// A new node may be put where a deleted one was, and must not be taken for it.
template <class T, class = decltype(&T::queens_show)> Number birth(const T* node, int) {
    const Block& known = block(node);
    return known.start == node && known.bytes == sizeof(T) ? known.birth : 0;
}
inline Number birth(const volatile void*, long) { return 0; }

template <class T> Number identify(const T& value) {
    static Number kind = ++kinds;
    Number place = (Number)__builtin_addressof(value);
    return identity_of((place ^ kind << 48 ^ birth((const T*)place, 0) * 0x9E3779B97F4A7C15) * 2);
}

struct Bytes {
    char* start;
    Size length, room;

    void add(const void* more, Size count) {
        if (length + count >= room) start = (char*)__builtin_realloc(start, room = (length + count) * 2 + 64);
        __builtin_memcpy(start + length, more, count);
        length += count;
    }
    void add(const char* text) { add(text, __builtin_strlen(text)); }
    void add(char letter) { length + 1 < room ? void(start[length++] = letter) : add(&letter, 1); }
    void number(Number value) {
        if (value > 9) number(value / 10);
        add(char('0' + value % 10));
    }
    bool equals(const void* other, Size count) const {
        return start && length == count && !__builtin_memcmp(start, other, count);
    }
};

}  // namespace queens_probes

void* operator new(queens_probes::Size bytes) {
    void* start = queens_probes::malloc(bytes ? bytes : 1);
    if (!start) __builtin_abort();
    return start;
}
void operator delete(void* start) noexcept { queens_probes::free(start); }
void operator delete(void* start, queens_probes::Size) noexcept { queens_probes::free(start); }
