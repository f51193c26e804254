// Writes a value as read/text.rs expects it. A container is known by what it can do.
namespace queens_probes {

// Of two overloads that apply, that with the higher rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool> struct When {};
template <> struct When<true> { typedef void Type; };
template <class T> struct Kind { enum { IS_CLASS = __is_class(T) }; };
// So that `get<0>(tuple)` parses.
template <int> void get();

// By identity, the last text in which a struct was written.
static Number written_in[PLACES];

static Size ITEMS = 100, INNER_ITEMS = 32, LETTERS = 300;
static int CELLS = 2500, LEVELS = 24;

// For the answer, which is the last value to be written.
inline void keep_whole() { ITEMS = INNER_ITEMS = LETTERS = CELLS = 1000000, LEVELS = 250; }

struct Text : Bytes {
    int depth, cells;
    // How many texts there have been, and what the outermost pointer of this one leads to.
    Number serial, identity;

    void mark(Number identity) { add('@'), number(identity); }
    // The identity of the outermost goes with its variable.
    template <class T> void mark_inner(const T& container) { if (depth) mark(identify(container)); }

    void write(bool value) { add(value ? "true" : "false"); }
    void write(char value) { quote(&value, 1, '\''); }
    void write(int value) { value < 0 ? write((long long)value) : number(value); }
    void write(long long value) { value < 0 ? (add('-'), number(-(Number)value)) : number(value); }
    void write(double value) {
        char digits[32];
        add(digits, __builtin_snprintf(digits, sizeof digits, "%.12g", value));
    }
    void write(float value) { write((double)value); }
    void write(long double value) { write((double)value); }
    void write(decltype(nullptr)) { add("null"); }
    template <class T> void write(const T& value) { put(value, Rank<12>()); }

    void quote(const char* letters, Size count, char mark) {
        Size at = 0, shown = count < LETTERS ? count : Size(LETTERS);
        while (at < shown && letters[at] > '\'' && letters[at] != '\\') at++;
        add(mark), add(letters, at);
        for (; at < shown; at++) {
            unsigned char letter = letters[at];
            bool is_plain = letter >= ' ' && letter != mark && letter != '\\' && (letter < 127 || mark == '"');
            char code[8];
            is_plain ? add((char)letter) : add(code, __builtin_snprintf(code, sizeof code, "\\u{%x}", letter));
        }
        if (shown < count) add("…");
        add(mark);
    }

    // Begins the next item, or says that the rest is left out.
    bool has_room(Size count) {
        if (count) add(',');
        if (count < (depth == 1 ? ITEMS : INNER_ITEMS) && ++cells <= CELLS) return true;
        add("..");
        return false;
    }

    template <class Iterator> void each(Iterator at, Iterator end, const char* brackets) {
        add(brackets[0]), depth++;
        for (Size count = 0; at != end && has_room(count); ++at) write(*at), count++;
        add(brackets[1]), depth--;
    }

    template <class T> void items(const T* first, Size count) { each(first, first + count, "[]"); }
    void items(const char* first, Size count) {
        // The rows of a grid stay lists, whatever is in them.
        const void* end = depth == 0 && count && *first >= ' ' ? __builtin_memchr(first, 0, count) : nullptr;
        end ? quote(first, (const char*)end - first, '"') : each(first, first + count, "[]");
    }

    // An array whose sizes are known only as it runs. They are in bytes, down to one item's.
    template <class T> void array(const T* first, const Size* sizes, int rank) {
        Size count = sizes[1] ? sizes[0] / sizes[1] : 0;
        if (rank == 1) return items(first, count);
        add('['), depth++;
        for (Size at = 0; at < count && has_room(at); at++) array(first + at * sizes[1] / sizeof(T), sizes + 1, rank - 1);
        add(']'), depth--;
    }

    template <class T> auto follow(T* target, bool is_owned, Rank<1>) -> decltype(void(sizeof(T))) {
        Block known = block(target);
        if (known.start != target && !is_owned) return add('?');
        bool is_array = !is_owned && (!known.item || known.item == sizeof(T)) && known.bytes >= 2 * sizeof(T);
        Size count = is_array ? known.bytes / sizeof(T) : 1;
        if (!is_owned && known.bytes < sizeof(T)) return add('?');
        if (cells > CELLS) return add("..");
        if (!depth && !identity) identity = is_array ? identify_array(target, count * sizeof(T)) : identify(*target);
        if ((depth || LENDS_LINKS) && is_array) mark(identify_array(target, count * sizeof(T)));
        is_array ? items(target, count) : write(*target);
    }
    template <class T> void follow(T, bool, Rank<0>) { add('?'); }

    void open(const char* name) { add(name), add(" {"); }
    template <class T> void field(const char* name, const T& value) { cells++, add(name), add(':'), write(value), add(','); }
    template <class T, Size N> void field(const char* name, const T (&value)[N]) {
        cells++, add(name), add(':'), mark(identify_array(value, sizeof value)), write(value), add(',');
    }

    template <class T, Size N> void put(const T (&value)[N], Rank<12>) { items(value + 0, N); }
    template <class T> void put(T* const& value, Rank<11>) {
        slot(value, Rank<1>());
        value ? pointer(value) : add("null");
    }
    // A link that may be lent by itself, as `Node*& child`, has an identity of its own.
    template <class T, class = decltype(&T::queens_show)> void slot(T* const& link, Rank<1>) {
        if (LENDS_LINKS) mark(identify(link)), add('=');
    }
    template <class T> void slot(const T&, Rank<0>) {}
    template <class T> void pointer(T* value) { follow(value, false, Rank<1>()); }
    void pointer(const char* value) { quote(value, __builtin_strlen(value), '"'); }
    template <class T> auto put(const T& value, Rank<10>) -> decltype(value.queens_show(*this)) {
        Number own = identify(value);
        mark(own);
        if (written_in[own] == serial || depth > LEVELS) return;
        written_in[own] = serial;
        depth++, value.queens_show(*this), add('}'), depth--;
    }
    template <class T> auto put(const T& value, Rank<9>) -> decltype(quote(value.data(), value.length(), 0)) {
        quote(value.data(), value.length(), '"');
    }
    template <class T, class = typename T::mapped_type> void put(const T& map, Rank<8>) {
        Size count = 0;
        mark_inner(map), add('{'), depth++;
        for (auto at = map.begin(); at != map.end() && has_room(count++); ++at) write(at->first), add(':'), write(at->second);
        add(count ? "}" : ":}"), depth--;
    }
    template <class T, class = typename T::key_type> void put(const T& set, Rank<7>) { mark_inner(set), each(set.begin(), set.end(), "{}"); }
    // The items of a `vector<bool>` may be of a class of the library's.
    template <class T> auto put(const T& flags, Rank<7>) -> decltype(void(&T::flip), void(flags.capacity())) {
        mark_inner(flags), add('['), depth++;
        for (Size at = 0; at < flags.size() && has_room(at); at++) write(bool(flags[at]));
        add(']'), depth--;
    }
    template <class T> auto put(const T& list, Rank<6>) -> decltype(void(list.data() + list.size())) {
        mark_inner(list), each(list.data(), list.data() + list.size(), "[]");
    }
    template <class T> auto put(const T& list, Rank<5>) -> decltype(void(list.begin() != list.end())) {
        mark_inner(list), each(list.begin(), list.end(), "[]");
    }
    // A stack or a queue.
    template <class T, class = typename T::container_type> void put(const T& value, Rank<4>) {
        struct Opened : T {
            static const typename T::container_type& of(const T& value) { return value.*&Opened::c; }
        };
        write(Opened::of(value));
    }
    template <class T> auto put(const T& bits, Rank<4>) -> decltype(void(bits.test(bits.size()))) {
        add('['), depth++;
        for (Size at = 0; at < bits.size() && has_room(at); at++) number(bits[at]);
        add(']'), depth--;
    }
    template <class T, class = typename T::element_type> void put(const T& owner, Rank<3>) {
        owner.get() ? follow(owner.get(), true, Rank<1>()) : add("null");
    }
    template <class T> auto put(const T& maybe, Rank<3>) -> decltype(void(maybe.has_value()), void(*maybe)) {
        maybe.has_value() ? write(*maybe) : add("nullopt");
    }
    // A pair or a tuple. A variant, which has `get` too, is told by its `index`.
    template <template <class...> class T, class... Parts>
    auto put(const T<Parts...>& variant, Rank<3>) -> decltype(void(variant.index())) { add('?'); }
    template <template <class...> class T, class... Parts>
    auto put(const T<Parts...>& tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
        add('('), depth++, parts<0, sizeof...(Parts)>(tuple), add(')'), depth--;
    }
    template <int AT, int COUNT, class T> void parts(const T& tuple) {
        if constexpr (AT < COUNT) write(get<AT>(tuple)), add(','), parts<AT + 1, COUNT>(tuple);
    }
    // The other whole numbers, and enums.
    template <class T> auto put(const T& value, Rank<1>) -> typename When<!Kind<T>::IS_CLASS && sizeof((long long)value)>::Type {
        (T)-1 > (T)0 && !__is_enum(T) ? number((Number)value) : write((long long)value);
    }
    template <class T> void put(const T&, Rank<0>) { add('?'); }
};

}  // namespace queens_probes
