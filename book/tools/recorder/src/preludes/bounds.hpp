// Checks the indices that the toolchain does not: into a pointer, and into a `vector<bool>`.
namespace queens_probes {

template <class T> auto is_outside(const T& flags, long long index, Rank<2>) -> decltype(void(&T::flip), flags.capacity() > 0) {
    return index < 0 || (Size)index >= flags.size();
}

// Only a pointer to the very start of an array that is sure to be there.
template <class T> bool is_outside(T* first, long long index, Rank<1>) {
    const Block& array = block((const void*)first);
    bool is_sure = array.item ? array.item == sizeof(T) && is_alive(array) : SEES_EVERY_FREE;
    return is_main && first && array.start == first && is_sure && (index < 0 || (Size)index * sizeof(T) >= array.bytes);
}
template <class T> bool is_outside(const T&, long long, Rank<0>) { return false; }

template <class T, class Index> auto within(int line, const T& items, Index index, Rank<1>) -> decltype(void((long long)index % 2), Index(index)) {
    if (is_outside(items, (long long)index, Rank<2>())) here(line), __builtin_trap();
    return index;
}
template <class T, class Index> Index within(int, const T&, Index key, Rank<0>) { return key; }

}  // namespace queens_probes
