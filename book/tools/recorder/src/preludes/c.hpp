// Follows the probes, where the program is C.
#define restrict __restrict
#define _Bool bool
#define _Static_assert static_assert

namespace queens_probes {

// Like C's `void*`, it converts to any pointer.
struct Untyped {
    const void* start;
    explicit Untyped(const void* start) : start(start) {}
    template <class T> operator T*() const { return (T*)start; }
};

// A parameter such as `int grid[n][m]`. The sizes are in bytes: of the whole, a row and a cell.
template <class T> struct Grid {
    T* first;
    Size sizes[3];

    Grid(const void* start) : first((T*)start), sizes{} {}
    template <class U> Grid(const Grid<U>& other) : Grid(other.first) {}
    void measure(Size height, Size width) {
        Block known = block(first);
        sizes[2] = sizeof(T), sizes[1] = width * sizeof(T);
        sizes[0] = height ? height * sizes[1] : known.start == first ? known.bytes : 0;
    }
    template <class Row> T* operator[](Row row) const { return first + row * (long)(sizes[1] / sizeof(T)); }
    operator void*() const { return (void*)first; }
};

template <class T> bool see(int variable, const Grid<T>& grid, bool) {
    return grid.sizes[0] ? see_array(variable, grid.first, grid.sizes) : see(variable, (const void*)grid.first, false);
}

}  // namespace queens_probes
